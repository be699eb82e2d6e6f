#include "editor/session/view_commands.h"

namespace ballrig {

namespace {

Camera framedFrom(const Editor& editor, const Camera& direction) {
  const Sphere subject = editor.snapshot().subject();
  if (editor.view.follow) return direction.closeTo(subject);
  std::vector<Sphere> extent = editor.take().extent(editor.view);
  if (const auto& trail = editor.preview.trail();
      trail && !editor.document().schema()[trail->parameter].isAngle()) {
    for (const TimedPoint& point : trail->stroke.points()) extent.push_back({point.position, 0});
    extent.push_back({subject.centre, 1.5 * subject.radiusM});
  }
  return direction.framing(extent);
}

}  // namespace

void cyclePanes(View& view) {
  view.panes = static_cast<Panes>((static_cast<int>(view.panes) + 1) % 3);
}

void swapMethods(View& view) {
  view.panes = view.panes == Panes::Left ? Panes::Right : Panes::Left;
}

void frameScene(Editor& editor) {
  editor.view.camera = framedFrom(editor, editor.camera());
}

void lookFrom(Editor& editor, StandardView view) {
  Camera direction = Camera{.yawRad = view == StandardView::Side ? kPi / 2 : 0,
                            .pitchRad = view == StandardView::Top ? kPi / 2 : 0}
                         .limited();
  const Camera now = editor.cameraMotion.goal().value_or(editor.camera());
  if (view == StandardView::Perspective ||
      (now.yawRad == direction.yawRad && now.pitchRad == direction.pitchRad))
    direction = editor.take().info().firstCamera;
  editor.cameraMotion.glideTo(editor, framedFrom(editor, direction));
}

void setFollow(Editor& editor, bool follow) {
  editor.view.follow = follow;
  if (!follow) return;
  Camera close = editor.camera().closeTo(editor.snapshot().subject());
  close.distanceM = std::min(close.distanceM, editor.camera().distanceM);
  editor.view.camera = close;
}

void togglePlay(Editor& editor) {
  if (editor.playback.playing()) return editor.playback.pause();
  // First, so that Undo brings a trail back at the time when it was drawn.
  editor.seek(editor.timeS());
  editor.playback.play();
}

void setRangeEnd(Editor& editor, bool end, double timeS) {
  const Timing timing = editor.playback.timing();
  const Range now = editor.playback.rangeS();
  const double frameS = timing.snapped(timeS);
  const glm::dvec2 rangeS = end ? glm::dvec2(now.low, std::max(frameS, now.low + 1 / timing.fps))
                                : glm::dvec2(std::min(frameS, now.high - 1 / timing.fps), now.high);
  const bool whole = rangeS.x <= 0 && timing.frameAt(rangeS.y) == timing.lastFrame();
  editor.view.playRangeS = whole ? std::nullopt : std::optional(rangeS);
}

void stopAt(Editor& editor, double timeS) {
  editor.playback.pause();
  editor.seek(timeS);
}

}  // namespace ballrig
