#include "editor/keys/keying.h"

#include <algorithm>

#include "editor/session/undo.h"
#include "math/stroke.h"

namespace ballrig {

namespace {

constexpr double kFitRadii = 0.01;
/// The fit tolerance for angles. It must exceed the whole-degree steps of a dragged ring.
constexpr double kFitDeg = 2.5;
/// The fit tolerance in time. Hand speed is uneven, and matching it exactly would take many more keys.
constexpr double kFitTimeS = 0.08;
/// Half a frame at 24 fps.
constexpr double kSnapS = 0.021;

/// If a track's first key is not at time 0, the old value is also keyed at 0, as in 3ds Max. A single key
/// would give no motion.
Track keyedAt(const Track& track, double timeS, const glm::dvec3& value) {
  return withKeySet(track.keys().empty() ? withKeyInserted(track, 0) : track, timeS, value);
}

/// Sets a track and extends the timeline to `lastS`: both changes, or neither.
void setReaching(Editor& editor, const std::string& parameter, const Track& track, double lastS) {
  validate(editor.document().schema()[parameter], track);
  extendTimelineTo(editor, lastS);
  editor.edits.set(parameter, track);
}

bool hasTrail(const Editor& editor, const std::string& parameter) {
  const auto& trail = editor.preview.trail();
  return trail && trail->parameter == parameter;
}

}  // namespace

void checkKeyTime(double timeS) {
  if (timeS > limits::kDurationS + kSameTimeS)
    throw InputError({"error.key_past_longest", {timeS, limits::kDurationS}});
}

void extendTimelineTo(Editor& editor, double timeS) {
  const Timing timing = editor.document().timing();
  checkKeyTime(timeS);
  if (timeS > timing.endS())
    editor.edits.set(common_keys::kDuration,
                     std::ceil(timeS * timing.fps - Timing::kSlackFrames) / timing.fps);
}

glm::dvec3 shownValue(const Editor& editor, const std::string& parameter) {
  if (hasTrail(editor, parameter)) return editor.preview.trail().value().stroke.tip().position;
  return editor.edits.shownTrack(parameter).valueAt(editor.timeS());
}

void setKey(Editor& editor, const std::string& parameter) {
  editor.edits.keepPendingOf(parameter);
  editor.playback.pause();
  const Track& track = editor.document().track(parameter);
  if (hasTrail(editor, parameter)) {
    editor.edits.set(parameter, keyedAt(track, editor.timeS(), shownValue(editor, parameter)));
    editor.preview.easeFromTrail();
  } else {
    editor.edits.set(parameter, withKeyInserted(track, editor.timeS()));
  }
}

void setValueNow(Editor& editor, const std::string& parameter, const glm::dvec3& value) {
  editor.edits.keepPendingOf(parameter);
  const Track& track = editor.document().track(parameter);
  if (track.keys().empty() && !editor.tools.autoKey) return editor.edits.set(parameter, Track(value));
  // Pause, or dragging a slider during playback would leave a key on every frame.
  editor.playback.pause();
  editor.edits.set(parameter, keyedAt(track, editor.timeS(), value));
}

void replaceKey(Editor& editor, const KeyRef& which, const Keyframe& key) {
  editor.edits.keepPendingOf(which.parameter);
  const Track& track = editor.document().track(which.parameter);
  const auto index = track.indexAt(which.timeS);
  if (!index) return;
  try {
    setReaching(editor, which.parameter, withKeyReplaced(track, *index, key),
                key.timeS == which.timeS ? 0 : key.timeS);
  } catch (const InputError& error) {
    throw error.where().key.empty() ? error.atKey(which.parameter) : error;
  }
  if (editor.tools.selection.erase(which) > 0) editor.tools.selection.insert({which.parameter, key.timeS});
}

void deleteKeys(Editor& editor, const Selection& keys) {
  for (const Parameter* parameter : editor.document().trackParameters()) {
    std::vector<double> timesS;
    for (const KeyRef& key : keys) {
      if (key.parameter == parameter->key) timesS.push_back(key.timeS);
    }
    if (timesS.empty()) continue;
    editor.edits.keepPendingOf(parameter->key);
    editor.edits.set(parameter->key,
                     withoutKeys(editor.document().track(parameter->key), timesS, editor.timeS()));
  }
}

Track trailAsPath(const Editor& editor) {
  const Trail& trail = editor.preview.trail().value();
  const bool angles = editor.document().schema()[trail.parameter].isAngle();
  const FitTolerance tolerance{angles ? kFitDeg : kFitRadii * editor.snapshot().subject().radiusM, kFitTimeS};
  std::vector<Keyframe> keys = fitKeys(trail.stroke.points(), tolerance);
  for (Keyframe& key : keys) key.timeS += trail.startS;
  snapToFrames(keys, editor.document()[common_keys::kFps], kSnapS);
  return withTail(editor.edits.shownTrack(trail.parameter), keys);
}

std::size_t keepTrailAsPath(Editor& editor) {
  const auto& trail = editor.preview.trail();
  if (!trail || trail->stroke.points().size() < 2) return 0;
  const Track path = trailAsPath(editor);
  const std::size_t added = path.keys().size() - path.countUpTo(trail->startS - kSameTimeS);
  setReaching(editor, trail->parameter, path, path.keys().back().timeS);
  editor.preview.easeFromTrail();
  return added;
}

void insertKey(Editor& editor, const std::string& parameter, double timeS) {
  editor.edits.keepPendingOf(parameter);
  const Track& track = editor.document().track(parameter);
  // Snap to a frame, unless that frame already has a key.
  const double frameS = editor.document().timing().snapped(timeS);
  const bool onFrame =
      !track.indexAt(frameS) && std::abs(frameS - timeS) < 1 / editor.document()[common_keys::kFps];
  const double keyS = onFrame ? frameS : timeS;
  editor.edits.set(parameter, withKeyInserted(track, keyS));
  editor.tools.selection = {{parameter, keyS}};
}

void toggleRecording(Editor& editor) {
  editor.tools.recording = !editor.tools.recording;
  if (editor.preview.trail()) discardMotion(editor);
}

void seekKey(Editor& editor, bool forwards) {
  const double nowS = editor.timeS();
  std::optional<double> nearestS;
  const auto consider = [&](double timeS) {
    const double aheadS = forwards ? timeS - nowS : nowS - timeS;
    if (aheadS > kSameTimeS && (!nearestS || aheadS < std::abs(*nearestS - nowS))) nearestS = timeS;
  };
  for (const Parameter* parameter : editor.document().trackParameters()) {
    const Track& track = editor.document().track(parameter->key);
    const std::size_t passed = track.countUpTo(nowS + (forwards ? kSameTimeS : -kSameTimeS));
    if (passed != (forwards ? track.keys().size() : 0))
      consider(track.keys()[forwards ? passed : passed - 1].timeS);
  }
  for (const Phase& phase : editor.take().info().phases)
    consider(forwards ? phase.timeS.high : phase.timeS.low);
  editor.playback.pause();
  if (nearestS) editor.seek(*nearestS);
}

void cycleChoice(Editor& editor, const std::string& parameter) {
  const auto& names = editor.document().schema()[parameter].names;
  const auto next = std::ranges::find(names, editor.document().text(parameter)) + 1;
  editor.edits.set(parameter, next == names.end() ? names.front() : *next);
}

bool hasPoseTrail(const Editor& editor) {
  const auto& trail = editor.preview.trail();
  return trail && editor.document().schema()[trail->parameter].components != 2;
}

}  // namespace ballrig
