#pragma once

#include <optional>
#include <stop_token>

#include <variant>
#include "base/memo.h"
#include "document/document.h"
#include "lessons/roll/model/roll_pose.h"
#include "motion/drivers/driver.h"
#include "motion/rolling/baked_roll.h"
#include "motion/rolling/euler_rig.h"
#include "motion/surfaces/surface_roll.h"
#include "scene/track_path.h"

namespace ballrig {

/// The scene keys of the script's mistakes, each with its member.
std::vector<std::pair<SwitchKey, bool ScriptMistakes::*>> mistakeKeys();

/// For a kilogram, in joules.
struct Energy {
  double kinetic;
  double potential;  ///< From the height of the floor's origin.
};

/// One track of a roll scene, or the path that a driver makes of it, with both balls taken along it.
class RolledRoute {
 public:
  /// Throws InputError if the roll is past the work budget, and Cancelled if asked to stop.
  RolledRoute(const Document& document, TrackKey key, const Colour& colour, const std::stop_token& stop);

  /// With its contacts. Throws InputError where the floor is undefined.
  [[nodiscard]] RollPose rested(RollPose pose) const;
  /// A ball on the path, with any rotation, as the right one of a pose.
  [[nodiscard]] RollPose restingAt(double timeS, const glm::dquat& floorFromBall) const;
  /// Not yet rested. `before` is the pose of the frame before. Throws InputError where an expression is
  /// undefined.
  [[nodiscard]] RollPose poseAfter(const RollPose& before, double timeS) const;
  /// The pose after a straight drag to `place`, which arrives at `timeS`. It is not rested.
  [[nodiscard]] RollPose dragged(const RollPose& from, const glm::dvec3& place, double timeS) const;
  /// That drag, as one run of the script.
  [[nodiscard]] ScriptStep dragStep(const RollPose& from, const glm::dvec3& place, double timeS) const;
  [[nodiscard]] glm::dquat trueRotationAt(double timeS) const;

  /// None where it is undefined.
  [[nodiscard]] std::optional<glm::dquat> leftRotationAt(double timeS) const;

  [[nodiscard]] RigInput rateAt(double timeS) const;
  /// Under the expressions, while their input changes at `rate`, as a sphere on a level floor.
  [[nodiscard]] BallMotion rigMotion(const RollPose& pose, double timeS, const RigInput& rate) const;
  /// As the keys move it. The script knows only frames, so its motion is that of the frame's step.
  [[nodiscard]] BallMotion leftMotionAt(const RollPose& pose, double timeS) const;

  /// The motions below take rested poses.
  [[nodiscard]] BallMotion rightMotion(const RollPose& pose, const ImposedMotion& push) const;
  /// A motion of the left ball, which was worked out for a sphere on a level floor, on the real one.
  [[nodiscard]] BallMotion onRealFloor(const BallMotion& motion, const RollPose& pose,
                                       const glm::dvec3& growthMPerS) const;
  /// Of a free ball.
  [[nodiscard]] Energy energyOf(const RollPose& pose, double timeS) const;

  /// Whether it is a sphere of its `radius` on a level floor.
  [[nodiscard]] bool isPlain() const { return plain_; }
  [[nodiscard]] const SurfacePath& surfacePath() const { return path_; }
  [[nodiscard]] const std::optional<Driver>& driver() const { return driver_; }
  [[nodiscard]] const std::vector<Bounce>& bounces() const { return driven_.bounces; }
  /// Whether the left ball follows the script, and not the expressions.
  [[nodiscard]] bool scripted() const { return scripted_; }
  /// With the scene's mistakes only if the left ball follows it.
  [[nodiscard]] std::shared_ptr<const ScriptedRoll> script() const;
  [[nodiscard]] const ScriptMistakes& mistakes() const { return mistakes_; }
  [[nodiscard]] const BallPath& path() const { return path_.path; }
  [[nodiscard]] const glm::dvec3& start() const { return start_; }
  [[nodiscard]] EulerOrder order() const { return order_; }
  [[nodiscard]] const EulerRig& rig() const { return rig_; }
  [[nodiscard]] const TrackPath& floorPath() const { return floorPath_; }

 private:
  Timing timing_;
  std::optional<Driver> driver_;
  DrivenPath driven_;
  SurfacePath path_;
  bool plain_;
  glm::dvec3 start_;
  EulerOrder order_;
  EulerRig rig_;
  bool scripted_;
  ScriptMistakes mistakes_;
  std::variant<BakedRoll, SurfaceRoll> roll_;
  TrackPath floorPath_;
  Memo<ScriptMistakes, ScriptedRoll> script_;
};

/// The motion of a ball that takes a step of the script in so long.
BallMotion motionOf(const ScriptStep& step, double lengthS);

}  // namespace ballrig
