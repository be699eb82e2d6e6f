#include "editor/drag.h"

#include "base/limits.h"
#include "editor/keying.h"
#include "editor/slopes.h"

namespace ballrig {

namespace {

/// A hand shakes this much in a click, which must not set a key.
constexpr double kClickPx = 2.5;
/// The wait between a press and the first move is no part of the motion.
constexpr double kFirstStepS = 0.03;
/// A recording that reaches the end of the timeline adds so much to it.
constexpr double kMoreRoomS = 5;

glm::dvec3 startValueOf(Editor& editor, const Handle& handle) {
  editor.playback().pause();
  if (handle.value) return *handle.value;
  if (handle.keyTimeS) return handle.bounds.centre;
  return shownValue(editor, handle.parameter);
}

}  // namespace

Drag::Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
           double clockS)
    : editor_(editor),
      handle_(grab.handle),
      trailBefore_(editor.trail()),
      value_(startValueOf(editor, grab.handle)),
      grip_(gripOn(grab, projection, pixel, value_)),
      pressPixel_(pixel),
      pressClockS_(clockS),
      lastClockS_(clockS) {
  editor.history().endGesture();
  editor.holdCamera(true);
  if (handle_.keyTimeS && !handle_.slope) editor.selection = {{handle_.parameter, *handle_.keyTimeS}};
  if (drawsTrail() && editor.recording) {
    recordingFromS_ = editor.timeS();
    editor.strokeOf(handle_.parameter);
  }
}

bool Drag::drawsTrail() const {
  return !handle_.keyTimeS && editor_.document().schema()[handle_.parameter].kind == ParameterKind::Track;
}

void Drag::move(const glm::dvec2& pixel, double clockS, bool constrained) {
  if (!moved_ && glm::distance(pixel, pressPixel_) < kClickPx) return;
  const Range& allowed = editor_.document().schema()[handle_.parameter].allowed;
  const glm::dvec3 value = glm::clamp(grip_->follow(pixel, constrained), allowed.low, allowed.high);
  if (value == value_) return;
  value_ = value;
  if (handle_.keyTimeS) {
    editKey({handle_.parameter, *handle_.keyTimeS});
  } else if (drawsTrail()) {
    extendTrail(clockS);
  } else {
    editor_.set(handle_.parameter, glm::dvec2(value));
  }
  moved_ = true;
  lastClockS_ = clockS;
}

void Drag::editKey(const KeyRef& key) {
  const Track& track = editor_.document().track(key.parameter);
  const auto index = track.indexAt(key.timeS);
  const auto side = handle_.slope;
  if (!side || !index) return editor_.set(key.parameter, withKeySet(track, key.timeS, value_));
  setSlope(editor_, key, *side, (value_ - track.keys()[*index].value) / track.leverS(*index, *side));
}

void Drag::tick(double clockS) {
  if (!recordingFromS_) return;
  const double timeS = *recordingFromS_ + std::max(clockS - pressClockS_, 0.0);
  if (timeS > editor_.document().timing().endS())
    makeRoomFor(editor_, std::min(timeS + kMoreRoomS, limits::kDurationS));
  runTo(timeS);
}

void Drag::runTo(double timeS) {
  editor_.playback().setTiming(editor_.document().timing(), editor_.view.playRangeS);
  editor_.playback().seek(timeS);
}

void Drag::extendTrail(double clockS) {
  const double stepS =
      moved_ || recording() ? clockS - lastClockS_ : std::min(clockS - lastClockS_, kFirstStepS);
  Stroke& stroke = editor_.strokeOf(handle_.parameter);
  stroke.add(stroke.tip().timeS + stepS, value_, grip_->grain());
}

void Drag::release() {
  if (recording() && !moved_) return cancel();
  editor_.holdCamera(false);
  if (recording()) {
    // The room that was made on the way is given back; the keys then take what they need.
    editor_.history().cancelGesture();
    keepTrailAsPath(editor_);
    runTo(editor_.document().track(handle_.parameter).keys().back().timeS);
  } else if (moved_ && editor_.autoKey && drawsTrail()) {
    setKey(editor_, handle_.parameter);
  }
  editor_.history().endGesture();
}

void Drag::cancel() {
  editor_.holdCamera(false);
  editor_.history().cancelGesture();
  if (recordingFromS_) editor_.seek(*recordingFromS_);
  editor_.setTrail(trailBefore_);
}

}  // namespace ballrig
