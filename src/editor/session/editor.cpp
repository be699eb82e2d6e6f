#include "editor/session/editor.h"

#include <utility>

#include "lessons/catalogue.h"

namespace ballrig {

Editor::Editor(const Source& source, Assets& assets, TaskRunner& tasks)
    : Workspace{{source.origin}, DocumentEditor(source.take->document())},
      bake(source.take, assets, tasks),
      assets_(assets),
      tasks_(tasks) {
  open(source);
}

void Editor::open(const Source& source) {
  playback.pause();
  playback.seek(0);
  // The playback settings, auto-key and recording carry over from scene to scene.
  restore({{source.origin, source.extras, source.importReport},
           DocumentEditor(source.take->document()),
           source.view,
           playback,
           {.autoKey = tools.autoKey, .recording = tools.recording}},
          source.take, std::nullopt);
}

void Editor::restore(Workspace workspace, std::shared_ptr<const Take> take, std::optional<Trail> trail) {
  static_cast<Workspace&>(*this) = std::move(workspace);
  bake.reset(std::move(take));
  cameraMotion = {};
  preview.setTrail(std::move(trail));
  refresh({});
  ++scenesOpened_;
}

const Lesson& Editor::lesson() const {
  return lessonOf(document());
}

void Editor::seek(double timeS) {
  playback.seek(timeS);
  preview.setTrail(std::nullopt);
}

void Editor::refresh(std::chrono::milliseconds patience) {
  const std::shared_ptr<const Take> before = bake.take();
  edits.discardPendingIfStale();
  const Document staged = edits.staged();
  bake.refresh(staged, patience);
  for (const Parameter& parameter : document().schema().parameters) {
    if (parameter.reframes &&
        before->document().value(parameter.key) != take().document().value(parameter.key))
      view.camera = camera().framing(take().extent(view));
  }
  playback.setTiming(staged.timing(), view.playRangeS);

  // An edit or an undo can remove a selected keyframe.
  if (std::exchange(selectionCheckedIn_, document()) != document())
    std::erase_if(tools.selection,
                  [&](const KeyRef& key) { return !document().track(key.parameter).indexAt(key.timeS); });

  preview.dropTrailIfStale(staged);
  preview.update();
  if (!view.camera || (view.follow && !preview.cameraHeld && !preview.trail()))
    view.camera = cameraFor(view, take(), snapshot().subject());
}

}  // namespace ballrig
