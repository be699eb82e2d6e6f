#include "editor/drag/drag.h"

#include "editor/keys/keying.h"

namespace ballrig {

namespace {

/// Movement below this is jitter in a click, and must not set a key.
constexpr double kClickPx = 2.5;

glm::dvec3 startValueOf(Editor& editor, const Handle& handle) {
  editor.playback.pause();
  if (handle.value) return *handle.value;
  if (handle.keyTimeS) return handle.bounds.centre;
  return shownValue(editor, handle.parameter);
}

bool drawsTrail(const Editor& editor, const Handle& handle) {
  const Document& document = editor.document();
  if (handle.role == HandleRole::Thrown) return true;
  if (handle.keyTimeS || document.schema()[handle.parameter].kind != ParameterKind::Track) return false;
  return handle.role != HandleRole::Setting || editor.tools.autoKey || editor.tools.recording ||
         !document.track(handle.parameter).keys().empty();
}

}  // namespace

Drag::Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
           double clockS)
    : editor_(editor),
      handle_(grab.handle),
      start_(startValueOf(editor, grab.handle)),
      value_(start_),
      manipulator_(makeManipulator(grab, projection, pixel, value_)),
      pressPixel_(pixel) {
  editor.edits.history.endGesture();
  editor.preview.cameraHeld = true;
  if (handle_.toParameter) value_ = handle_.toParameter(value_);
  if (!drawsTrail(editor, handle_)) {
    effect_ = directEdit(editor, handle_, value_);
  } else if (editor.tools.board && std::holds_alternative<PlaneConstraint>(handle_.constraint)) {
    effect_ = straightMoves(editor, handle_, *editor.tools.board);
  } else {
    effect_ = trailDrawing(editor, handle_, value_, clockS);
  }
}

void Drag::move(const glm::dvec2& pixel, double clockS, bool constrained) {
  if (!moved_ && glm::distance(pixel, pressPixel_) < kClickPx) return;
  const glm::dvec3 followed = manipulator_->follow(pixel, constrained);
  moveTo(followed, clockS, manipulator_->smoothingRadius());
}

void Drag::moveTo(const glm::dvec3& followed, double clockS, double smoothingRadius) {
  const Parameter& parameter = editor_.document().schema()[handle_.parameter];
  glm::dvec3 value = handle_.toParameter ? handle_.toParameter(followed) : followed;
  // A table's own range is that of its number of rows.
  const Range& allowed = handle_.row ? kAnywhereM : parameter.allowed;
  // A range that leaves out 0 must not put a number in a component that the parameter lacks.
  for (int axis = 0; axis < 3; ++axis) {
    if (axis < parameter.components || value[axis] != 0)
      value[axis] = std::clamp(value[axis], allowed.low, allowed.high);
  }
  if (handle_.aboveFloor) value.z = std::max(value.z, 0.0);
  if (value == value_) return;
  value_ = value;
  effect_->move(value, clockS, smoothingRadius);
  moved_ = true;
}

void Drag::release() {
  editor_.preview.cameraHeld = false;
  effect_->release();
  editor_.edits.history.endGesture();
}

void Drag::cancel() {
  editor_.preview.cameraHeld = false;
  editor_.edits.history.cancelGesture();
  effect_->cancel();
}

}  // namespace ballrig
