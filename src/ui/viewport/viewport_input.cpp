#include "ui/viewport/viewport_input.h"

#include <imgui.h>
#include <utility>

#include "editor/keys/keying.h"
#include "math/round_numbers.h"
#include "scene/on_floor.h"
#include "ui/viewport/stage_controls.h"

namespace ballrig {

namespace {
constexpr double kGrabReachPx = 9;
constexpr double kFingerReachPx = 20;

/// The floor point under a pixel, in the floor's frame.
glm::dvec3 floorUnder(const StagedPane& pane, const glm::dvec2& pixel) {
  const Camera& camera = pane.projection.camera();
  const FloorMap& floor = pane.scene.floor;
  return {floor.positionUnder(pane.projection.rayThrough(pixel), glm::dvec3(0), floor.toFloor(camera.target),
                              6 * camera.distanceM),
          0};
}

/// A handle under the pointer, whose drag adds a row to the table that is being drawn.
Grab newRow(const Editor& editor, const StagedPane& pane, const glm::dvec2& pixel) {
  const Parameter& parameter = editor.document().schema()[editor.tools.rowToDraw];
  const auto append = [&parameter](Table table, const glm::dvec3& start, const glm::dvec3& value) {
    std::ranges::copy(parameter.rowFromDrag(start, value), std::back_inserter(table));
    return table;
  };
  const FloorMap& floor = pane.scene.floor;
  const double step = roundStep(editor.snapshot().subject().radiusM / 20);
  const glm::dvec3 position = inSteps(floorUnder(pane, pixel), step);
  const glm::dvec3 point = floor.toWorld(position + floor.heightAt(position) * kUp);
  return {{.parameter = parameter.key,
           .bounds = {point, 0},
           .constraint = PlaneConstraint{.step = step, .floor = floor},
           .value = position,
           .row = RowDrag{editor.document().rowCount(parameter.key), append}},
          point};
}

}  // namespace

const StagedPane* ViewportInput::paneAt(const Stage& stage) const {
  for (const StagedPane& pane : stage.panes) {
    if (pane.projection.pane().contains(pixel_)) return &pane;
  }
  return nullptr;
}

double ViewportInput::reachPx(const Stage& stage) const {
  return (byFinger_ ? kFingerReachPx : kGrabReachPx) * stage.scale;
}

std::optional<Grab> ViewportInput::grabAt(const Stage& stage) const {
  const StagedPane* pane = paneAt(stage);
  if (pane == nullptr) return std::nullopt;
  if (!editor_.tools.rowToDraw.empty()) return newRow(editor_, *pane, pixel_);
  return pick(pane->scene.handles, pane->projection, pixel_, reachPx(stage));
}

void ViewportInput::handle(const InputEvent& event, const Stage& stage, bool overPanels) {
  const bool onStage = !overPanels && paneAt(stage) != nullptr;
  byFinger_ = event.byFinger;
  if (const auto* fingers = std::get_if<Pinched>(&event.what)) {
    pinch(*fingers, stage);
  } else if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
    move(moved->pixel, event, stage);
  } else if (const auto* changed = std::get_if<ButtonChanged>(&event.what)) {
    if (gesture_ == Gesture::None) {
      if (changed->down && onStage && !arrowDrag_) press(changed->button, event, stage);
    } else if (!changed->down && changed->button == button_) {
      tick(event.clockS);
      release();
    } else if (changed->down && changed->button == MouseButton::Right) {
      cancel();  // As in Blender and 3ds Max.
    }
  } else if (const auto* wheel = std::get_if<WheelTurned>(&event.what);
             wheel != nullptr && onStage && !dragging()) {
    editor_.view.camera = editor_.camera().zoomed(wheel->notches);
  }
}

bool ViewportInput::handleArrow(const InputEvent& event, const Stage& stage, const std::string& focus) {
  const auto* key = std::get_if<KeyChanged>(&event.what);
  if (key == nullptr || key->key < KeyCode::Left || key->key > KeyCode::Down) return false;
  if (!arrowDrag_) {
    const auto focused =
        key->down && !dragging() && event.modifiers == Modifiers() ? handleNamed(stage, focus) : std::nullopt;
    // A key that repeats after Esc must not start again.
    if (!focused || key->repeat) return focused.has_value();
    arrowsHeld_.clear();
    arrowDrag_.emplace(editor_, *focused->handle, focused->pane->projection, event.clockS);
    watchDrag(*focused->handle, *focused->pane, stage);
    everDragged_ = true;
  }
  if (key->repeat) return true;
  key->down ? void(arrowsHeld_.insert(key->key)) : void(arrowsHeld_.erase(key->key));
  const auto held = [&](KeyCode arrow) { return static_cast<int>(arrowsHeld_.count(arrow)); };
  arrowDrag_->hold({held(KeyCode::Right) - held(KeyCode::Left), held(KeyCode::Up) - held(KeyCode::Down)},
                   key->down, event.clockS);
  if (!arrowsHeld_.empty()) return true;
  ArrowDrag ended = std::move(*arrowDrag_);
  arrowDrag_.reset();
  ended.release(event.clockS);
  return true;
}

void ViewportInput::watchDrag(const Handle& handle, const StagedPane& pane, const Stage& stage) {
  // The margins leave room for the titles above, and for the verdict and a note below.
  if (std::holds_alternative<PlaneConstraint>(handle.constraint))
    editor_.cameraMotion.watchDrag(editor_, pane.projection, stage.scale * glm::dvec2(4, 84));
}

void ViewportInput::press(MouseButton button, const InputEvent& event, const Stage& stage) {
  button_ = button;
  if (button == MouseButton::Middle) {
    gesture_ = event.modifiers.alt ? Gesture::Orbit : Gesture::Pan;
  } else if (button == MouseButton::Right || event.modifiers.alt) {
    gesture_ = event.modifiers.shift ? Gesture::Pan : Gesture::Orbit;
  } else if (const auto grab = grabAt(stage)) {
    gesture_ = Gesture::Drag;
    editor_.tools.row.reset();
    if (std::holds_alternative<Brush>(grab->handle.constraint)) {
      brushStroke_.emplace(editor_, grab->handle, paneAt(stage)->projection, pixel_, event.modifiers.shift);
      everDragged_ = true;
      return;
    }
    drag_.emplace(editor_, *grab, paneAt(stage)->projection, pixel_, event.clockS);
    watchDrag(grab->handle, *paneAt(stage), stage);
    editor_.tools.rowToDraw.clear();
  } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    addKeyOnPath(stage);
  } else {
    editor_.tools.selection.clear();
    editor_.tools.row.reset();
    if (!event.modifiers.shift) editor_.view.picked.clear();
  }
}

void ViewportInput::addKeyOnPath(const Stage& stage) {
  const StagedPane& pane = *paneAt(stage);
  // TrackPath assumes a level floor at the origin, so use a camera in the floor's frame, aimed at the click.
  Camera camera = cameraOnFloor(pane.projection.camera(), pane.scene.floor);
  const glm::dvec3 position = floorUnder(pane, pixel_);
  camera.target = position;
  const Projection aimed = pane.projection.through(camera);
  for (const std::string& parameter : pane.scene.paths) {
    const TrackPath path(parameter, editor_.edits.shownTrack(parameter));
    if (const auto timeS = path.timeNear(aimed, aimed.pane().centre(), reachPx(stage)))
      return insertKey(editor_, parameter, *timeS);
  }
}

std::optional<Handle> ViewportInput::activeHandle(const Stage& stage, bool overPanels) const {
  if (drag_) return drag_->handle();
  if (arrowDrag_) return arrowDrag_->handle();
  if (brushStroke_) return brushStroke_->handle();
  const auto grab = overPanels || gesture_ != Gesture::None ? std::nullopt : grabAt(stage);
  return grab ? std::optional(grab->handle) : std::nullopt;
}

void ViewportInput::tick(double clockS) {
  if (drag_) drag_->tick(clockS);
  if (arrowDrag_) arrowDrag_->tick(clockS);
}

void ViewportInput::move(const glm::dvec2& pixel, const InputEvent& event, const Stage& stage) {
  const glm::dvec2 stepPx = pixel - std::exchange(pixel_, pixel);
  if (drag_) {
    drag_->move(pixel, event.clockS, event.modifiers.shift);
    everDragged_ = everDragged_ || editor_.preview.trail().has_value();
  } else if (brushStroke_) {
    brushStroke_->move(pixel);
  } else if (gesture_ == Gesture::Pan || gesture_ == Gesture::Orbit) {
    moveCamera(gesture_, stepPx, stage);
  }
}

void ViewportInput::moveCamera(Gesture gesture, const glm::dvec2& stepPx, const Stage& stage) {
  // A key may have put something else in the panes' place while the button is held.
  if (stage.panes.empty()) return;
  if (gesture == Gesture::Orbit && !editor_.lesson().planar) {
    editor_.view.camera = editor_.camera().orbited(stepPx / stage.scale);
    return;
  }
  // Turn Follow off, or it would pull the camera straight back.
  editor_.view.follow = false;
  editor_.view.camera = editor_.camera().panned(stepPx / stage.panes.front().projection.focalPx());
}

void ViewportInput::pinch(const Pinched& fingers, const Stage& stage) {
  // Cancel any drag that the first finger began just before the second landed.
  cancel();
  if (!stage.area.contains(fingers.originPx)) return;
  moveCamera(fingers.pans ? Gesture::Pan : Gesture::Orbit, fingers.stepPx, stage);
  editor_.view.camera = editor_.camera().magnified(fingers.spread);
}

void ViewportInput::release() {
  gesture_ = Gesture::None;
  if (brushStroke_) brushStroke_->release();
  brushStroke_.reset();
  if (auto ended = std::exchange(drag_, std::nullopt)) ended->release();
}

void ViewportInput::cancel() {
  if (brushStroke_) brushStroke_->cancel();
  brushStroke_.reset();
  if (drag_) drag_->cancel();
  drag_.reset();
  if (arrowDrag_) arrowDrag_->cancel();
  arrowDrag_.reset();
}

}  // namespace ballrig
