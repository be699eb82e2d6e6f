#pragma once

#include <optional>
#include <stop_token>

#include "base/memo.h"
#include "document/document.h"
#include "lessons/roll/roll_pose.h"
#include "motion/baked_roll.h"
#include "motion/euler_rig.h"
#include "scene/track_path.h"

namespace ballrig {

/// The scene keys of the script's mistakes, each with its member.
std::vector<std::pair<std::string, bool ScriptMistakes::*>> mistakeKeys();

/// One track of a roll scene, with both balls taken along it.
class RolledRoute {
 public:
  /// Throws InputError if the roll is past the work budget, and Cancelled if asked to stop.
  RolledRoute(const Document& document, const std::string& key, const Colour& colour,
              const std::stop_token& stop);

  /// `before` is the pose of the frame before. Throws InputError where an expression is undefined.
  [[nodiscard]] RollPose poseAfter(const RollPose& before, double timeS) const;
  /// The pose after a straight drag to `contact`, which arrives at `timeS`.
  [[nodiscard]] RollPose dragged(const RollPose& from, const glm::dvec3& contact, double timeS) const;
  /// That drag, as one run of the script.
  [[nodiscard]] ScriptStep dragStep(const RollPose& from, const glm::dvec3& contact, double timeS) const;
  [[nodiscard]] glm::dquat trueRotationAt(double timeS) const { return roll_.floorFromBall(timeS); }

  /// None where it is undefined.
  [[nodiscard]] std::optional<glm::dquat> leftRotationAt(double timeS) const;

  [[nodiscard]] RigInput rateAt(double timeS) const;
  /// Under the expressions, while their input changes at `rate`.
  [[nodiscard]] BallMotion rigMotion(const RollPose& pose, double timeS, const RigInput& rate) const;
  /// As the keys move it. The script knows only frames, so its motion is that of the frame's step.
  [[nodiscard]] BallMotion leftMotionAt(const RollPose& pose, double timeS) const;

  /// Whether the left ball follows the script, and not the expressions.
  [[nodiscard]] bool scripted() const { return scripted_; }
  /// With the scene's mistakes only if the left ball follows it.
  [[nodiscard]] std::shared_ptr<const ScriptedRoll> script() const;
  [[nodiscard]] const ScriptMistakes& mistakes() const { return mistakes_; }
  [[nodiscard]] const BallPath& path() const { return path_; }
  [[nodiscard]] const glm::dvec3& start() const { return start_; }
  [[nodiscard]] EulerOrder order() const { return order_; }
  [[nodiscard]] const EulerRig& rig() const { return rig_; }
  [[nodiscard]] const TrackPath& floorPath() const { return floorPath_; }

 private:
  BallPath path_;
  Timing timing_;
  glm::dvec3 start_;
  EulerOrder order_;
  EulerRig rig_;
  bool scripted_;
  ScriptMistakes mistakes_;
  BakedRoll roll_;
  TrackPath floorPath_;
  Memo<ScriptMistakes, ScriptedRoll> script_;
};

/// The motion of a ball that takes a step of the script in so long.
BallMotion motionOf(const ScriptStep& step, double lengthS);

}  // namespace ballrig
