#pragma once

#include <vector>

#include "math/ray.h"
#include "roll/ball_steps.h"

namespace ballrig {

/// A ball at one time, in some frame that is measured in metres.
struct BallSample {
  double timeS;
  glm::dvec3 centreM;
  glm::dmat3 axesM;  ///< Maps the unit sphere to the ball, which may be squashed.

  /// The distance from the centre to a plane with this normal that touches the ball.
  [[nodiscard]] double reachM(const glm::dvec3& normal) const { return glm::length(normal * axesM); }
};

/// A ball's motion, as on a level floor.
struct LevelMotion {
  std::vector<double> timesS{};
  std::vector<BallFrame> frames{};
};

/// The motion relative to a flat floor with this normal, ignoring the ball's height above it. The floor's x
/// and y stay as close as possible to the samples' axes, which the student's Euler expressions use.
LevelMotion overPlane(std::span<const BallSample> samples, const glm::dvec3& normal);

/// Unrolls an uneven floor: each step keeps its length and its slip. There is a normal for each sample, which
/// is zero where the ball is in the air, and such steps are left out.
LevelMotion unrolled(std::span<const BallSample> samples, std::span<const glm::dvec3> normals);

}  // namespace ballrig
