#include <algorithm>

#include <utility>
#include "base/limits.h"
#include "editor/drag/drag.h"
#include "editor/keys/keying.h"
#include "math/round_numbers.h"

namespace ballrig {

namespace {

/// Caps the first time step: the wait between the press and the first move is not part of the motion.
constexpr double kFirstStepS = 0.03;
/// How much a recording extends the timeline when it reaches the end.
constexpr double kMoreRoomS = 5;
/// Time added after a chase, for the ball to catch up with its target.
constexpr double kAfterChaseS = 2;
/// If the pointer has been still for this long, a release drops the ball with no velocity.
constexpr double kStillS = 0.12;

class TrailDrawing final : public DragEffect {
 public:
  TrailDrawing(Editor& editor, Handle handle, const glm::dvec3& start, double clockS)
      : editor_(editor),
        handle_(std::move(handle)),
        start_(start),
        trailBefore_(editor.preview.trail()),
        pressClockS_(clockS),
        movedClockS_(clockS),
        clockS_(clockS) {
    if (handle_.role == HandleRole::Chased ||
        (editor.tools.recording && handle_.role != HandleRole::Thrown)) {
      recordingFromS_ = editor.timeS();
      strokeOf(editor, handle_.parameter, start_);
    }
  }

  [[nodiscard]] bool recording() const override { return recordingFromS_.has_value(); }

  void move(const glm::dvec3& value, double clockS, double smoothingRadius) override {
    const double stepS = clockS - std::exchange(movedClockS_, clockS);
    Stroke& stroke = strokeOf(editor_, handle_.parameter, start_);
    stroke.add(stroke.tip().timeS + (moved_ || recording() ? stepS : std::min(stepS, kFirstStepS)), value,
               smoothingRadius);
    moved_ = true;
  }

  void tick(double clockS) override {
    clockS_ = clockS;
    if (!recordingFromS_) return;
    const double timeS = *recordingFromS_ + std::max(clockS - pressClockS_, 0.0);
    if (timeS > editor_.edits.staged().timing().endS())
      extendTimelineTo(editor_, std::min(timeS + kMoreRoomS, limits::kDurationS));
    runTo(timeS);
  }

  void release() override {
    // Undo the timeline's growth during recording; the new keys then extend it only as far as they need.
    if (recording()) editor_.edits.history.cancelGesture();
    if (!moved_ || !editor_.preview.trail()) return cancel();
    if (handle_.role == HandleRole::Thrown) return throwIt();
    if (handle_.role == HandleRole::Chased) return proposeChase();
    if (recording()) {
      keepTrailAsPath(editor_);
      runTo(editor_.document().track(handle_.parameter).keys().back().timeS);
    } else if (editor_.tools.autoKey) {
      setKey(editor_, handle_.parameter);
    }
  }

  void cancel() override {
    if (recordingFromS_) editor_.playback.seek(*recordingFromS_);
    editor_.preview.setTrail(trailBefore_);
  }

 private:
  /// Moves the playhead, in a timeline that may just have grown, without ending the trail.
  void runTo(double timeS) {
    editor_.playback.setTiming(editor_.edits.staged().timing(), editor_.view.playRangeS);
    editor_.playback.seek(timeS);
  }

  void proposeChase() {
    editor_.edits.propose(handle_.parameter, trailAsPath(editor_), std::ceil(editor_.timeS() + kAfterChaseS));
    playOn(editor_.timeS());
  }

  void throwIt() {
    const Stroke& stroke = editor_.preview.trail().value().stroke;
    const glm::dvec3 velocity =
        clockS_ - movedClockS_ < kStillS ? velocityAtTip(stroke.points()) : glm::dvec3(0);
    const double step = roundStep(editor_.snapshot().subject().radiusM / 100);

    editor_.edits.propose(handle_.parameter, inSteps(stroke.tip().position, step));
    const Range& allowed = editor_.document().schema()[handle_.velocityKey].allowed;
    editor_.edits.propose(handle_.velocityKey,
                          glm::clamp(inSteps(velocity, step), allowed.low, allowed.high));
    playOn(0);
  }

  void playOn(double fromS) {
    editor_.preview.easeFromTrail();
    if (editor_.tools.autoKey || editor_.tools.recording) editor_.edits.keepPending();
    runTo(fromS);
    editor_.playback.reverse = false;
    editor_.playback.play();
  }

  Editor& editor_;
  Handle handle_;
  glm::dvec3 start_;
  std::optional<Trail> trailBefore_;
  double pressClockS_;
  double movedClockS_;
  double clockS_;
  std::optional<double> recordingFromS_;
  bool moved_ = false;
};

}  // namespace

std::unique_ptr<DragEffect> trailDrawing(Editor& editor, const Handle& handle, const glm::dvec3& start,
                                         double clockS) {
  return std::make_unique<TrailDrawing>(editor, handle, start, clockS);
}

Stroke& strokeOf(Editor& editor, const std::string& parameter, const glm::dvec3& start) {
  const std::optional<Trail>& trail = editor.preview.trail();
  if (!trail || trail->parameter != parameter) {
    // Use the track's value: the handle's is slightly off if pausing has just snapped the playhead to a
    // frame.
    const bool keyable = editor.document().schema()[parameter].kind == ParameterKind::Track;
    const glm::dvec3 from = keyable ? editor.edits.shownTrack(parameter).valueAt(editor.timeS()) : start;
    if (trail) editor.rememberMotion();
    editor.preview.setTrail(Trail{parameter, Stroke(from), editor.timeS()});
  }
  return editor.preview.stroke();
}

}  // namespace ballrig
