#include "editor/drag.h"

#include "base/limits.h"
#include "editor/keying.h"
#include "editor/slopes.h"

namespace ballrig {

namespace {

/// A hand shakes this much in a click, which must not set a key.
constexpr double kClickPx = 2.5;
/// Enough movement to tell which axis is meant.
constexpr double kAxisChoicePx = 8;
/// The wait between a press and the first move is no part of the motion.
constexpr double kFirstStepS = 0.03;
/// A recording that reaches the end of the timeline adds so much to it.
constexpr double kMoreRoomS = 5;

glm::dvec3 startValueOf(Editor& editor, const Handle& handle) {
  editor.playback().pause();
  if (handle.keyTimeS) return handle.bounds.centre;
  return shownValue(editor, handle.parameter);
}

}  // namespace

Drag::Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
           double clockS)
    : editor_(editor),
      grab_(grab),
      projection_(projection),
      trailBefore_(editor.trail()),
      startValue_(startValueOf(editor, grab.handle)),
      value_(startValue_),
      pixel_(pixel),
      reachM_(6 * glm::distance(projection.camera().eye(), grab.point)),
      pressClockS_(clockS),
      lastClockS_(clockS) {
  editor.history().endGesture();
  editor.holdCamera(true);
  const Handle& handle = grab.handle;
  if (handle.keyTimeS && !handle.slope) editor.selection = {{handle.parameter, *handle.keyTimeS}};
  if (!handle.keyTimeS && editor.recording) {
    recordingFromS_ = editor.timeS();
    editor.strokeOf(handle.parameter);
  }
}

glm::dvec3 Drag::valueUnder(const glm::dvec2& pixel) const {
  const glm::dvec3 shift = pointOnLevel(projection_.rayThrough(pixel), grab_.point.z, reachM_) - grab_.point;
  const Range& allowed = editor_.document().schema()[grab_.handle.parameter].allowed;
  return glm::clamp(startValue_ + shift, allowed.low, allowed.high);
}

glm::dvec3 Drag::keptToAxis(const glm::dvec3& value, const glm::dvec2& pixel) {
  // The axis is chosen once. If it followed the cursor, each change would roll the ball along a diagonal.
  if (!lock_) lock_ = {value_, pixel_, std::nullopt};
  AxisLock& lock = *lock_;
  if (!lock.axis && glm::distance(pixel, lock.pixel) >= kAxisChoicePx) {
    const glm::dvec3 travel = glm::abs(value - valueUnder(lock.pixel));
    lock.axis = travel.x >= travel.y ? 0 : 1;
  }
  glm::dvec3 kept = lock.anchor;
  if (lock.axis) kept[*lock.axis] = value[*lock.axis];
  return kept;
}

void Drag::move(const glm::dvec2& pixel, double clockS, bool keepToAxis) {
  if (!moved_ && glm::distance(pixel, pixel_) < kClickPx) return;
  if (!keepToAxis) lock_.reset();
  const glm::dvec3 value = keepToAxis ? keptToAxis(valueUnder(pixel), pixel) : valueUnder(pixel);
  pixel_ = pixel;
  if (value == value_) return;
  value_ = value;

  const Handle& handle = grab_.handle;
  if (handle.keyTimeS) {
    editKey({handle.parameter, *handle.keyTimeS});
  } else {
    extendTrail(clockS);
  }
  moved_ = true;
  lastClockS_ = clockS;
}

void Drag::editKey(const KeyRef& key) {
  const Track& track = editor_.document().track(key.parameter);
  const auto index = track.indexAt(key.timeS);
  const auto side = grab_.handle.slope;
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
  // Along an axis the points are exact already, and its corners are meant.
  const double pixelM = lock_ ? 0 : std::abs(projection_.pixelM(grab_.point + value_ - startValue_));
  Stroke& stroke = editor_.strokeOf(grab_.handle.parameter);
  stroke.add(stroke.tip().timeS + stepS, value_, pixelM);
}

void Drag::release() {
  if (recording() && !moved_) return cancel();
  editor_.holdCamera(false);
  if (recording()) {
    // The room that was made on the way is given back; the keys then take what they need.
    editor_.history().cancelGesture();
    keepTrailAsPath(editor_);
    runTo(editor_.document().track(grab_.handle.parameter).keys().back().timeS);
  } else if (moved_ && editor_.autoKey && !grab_.handle.keyTimeS) {
    setKey(editor_, grab_.handle.parameter);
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
