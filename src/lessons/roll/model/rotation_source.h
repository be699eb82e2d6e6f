#pragma once

#include <memory>
#include <optional>
#include <string>

#include "document/document.h"
#include "lessons/roll/model/roll_pose.h"
#include "motion/rolling/euler_rig.h"
#include "motion/rolling/roll_script.h"

namespace ballrig {

/// What turns the left ball, as the scene key `left_method` chooses. It works in the floor's frame, and takes
/// the ball for a sphere on a level floor.
class RotationSource {
 public:
  /// All that the panes and the CSV need to know of a source.
  struct Info {
    Message title;
    Message subtitle;
    std::string methodText;      ///< The text id of its short name.
    bool drivesRings = false;    ///< It sets the Euler angles, where other sources only report them.
    int smallErrorDecimals = 1;  ///< For an error under 10°.
    bool canFail = false;        ///< The CSV then has the column `left_defined`.
    Message failure{};           ///< Shown once it has failed.
    /// Set if the angles depend on the ball's place alone, so that slip and lock can be mapped on the floor.
    std::shared_ptr<const EulerRig> rig{};
    /// Set if the ball follows the per-frame rule, which the inspector lists line by line.
    std::shared_ptr<const ScriptedRoll> rule{};
  };

  explicit RotationSource(Info info) : info_(std::move(info)) {}
  virtual ~RotationSource() = default;

  [[nodiscard]] const Info& info() const { return info_; }

  /// On the ball's path. `before` is the attitude at the frame before. Throws InputError if the scene is at
  /// fault.
  [[nodiscard]] virtual LeftRotation at(double timeS, const Attitude& before) const = 0;
  /// Only the quaternion; none where it is undefined.
  [[nodiscard]] virtual std::optional<glm::dquat> floorFromBall(double timeS) const = 0;
  /// After a straight drag to the place and radius of `to`, which arrives at `timeS`.
  [[nodiscard]] virtual LeftRotation dragged(const RollPose& from, const RollPose& to,
                                             double timeS) const = 0;

  /// On the ball's path; none where it is undefined.
  [[nodiscard]] virtual std::optional<BallMotion> motionAt(const RollPose& pose, double timeS) const = 0;
  [[nodiscard]] virtual BallMotion motionInDrag(const RollPose& pose, const glm::dvec3& velocityMPerS,
                                                double timeS) const = 0;

 private:
  Info info_;
};

/// The values of `left_method`, the default first.
std::vector<std::string> rotationSourceNames();

std::unique_ptr<const RotationSource> rotationSourceOf(const Document& document, const BallPath& path);

}  // namespace ballrig
