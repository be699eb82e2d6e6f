#pragma once

#include <optional>
#include <vector>

#include "motion/pose.h"
#include "roll/ball_steps.h"

namespace ballrig {

/// A ball at one time, in some frame that is measured in metres.
struct BallSample {
  double timeS;
  glm::dvec3 centreM;
  glm::dmat3 axesM;     ///< Maps the unit sphere to the ball, which may be squashed.
  glm::dquat rotation;  ///< That of `axesM`.

  /// The distance from the centre to a plane with this normal that touches the ball.
  [[nodiscard]] double reachM(const glm::dvec3& normal) const { return glm::length(normal * axesM); }
  /// That of the sphere with the same volume.
  [[nodiscard]] double radiusM() const { return std::cbrt(std::abs(glm::determinant(axesM))); }
  [[nodiscard]] BallSample movedBy(const Pose& pose) const {
    return {timeS, pose * centreM, glm::mat3_cast(pose.rotation) * axesM, pose.rotation * rotation};
  }
};

/// What a ball rests on at one time.
struct Footing {
  glm::dvec3 normal = kUp;  ///< Towards the centre. For two contacts, the mean of their normals, normalised.
  glm::dvec3 spread{0};     ///< For two contacts, half the difference of their normals.
  /// From the centre to the surface, which is less than the radius if the ball is sunk.
  double distanceM = 0;
  bool touches = true;                ///< If not, `normal` is between those of the landings before and after.
  bool isLopsided = false;            ///< In a groove, but nearer to one side than to the other.
  std::optional<std::size_t> node{};  ///< Whose mesh it is.
  Pose carry{};  ///< How the surface has moved since the last sample, if it is not fixed to the floor.

  /// The normal of each contact.
  [[nodiscard]] std::vector<glm::dvec3> contactNormals() const;
  /// Makes it a footing on two contacts. `normal` is the first's.
  void addContact(const glm::dvec3& secondNormal);
};

/// A ball's motion in its floor's frame.
struct RecordedRoll {
  std::vector<BallSample> samples{};
  std::vector<Footing> footings{};  ///< One for each sample.
};

/// A RecordedRoll's slip, for one choice of the radius that it should roll by.
struct MeasuredRoll {
  std::vector<BallFrame> frames{};
  std::vector<BallStep> steps{};
  std::vector<bool> onFloor{};  ///< For each step.
  double floorFraction = 0;     ///< Of the path's length.
  double slipOnFloor = 0;
  double slipThroughout = 0;  ///< As if the floor rose to meet the ball wherever it is in the air.
  bool ignoresSquash = false;

  /// Whether enough of the path is on a floor to be judged alone.
  [[nodiscard]] bool isGrounded() const { return floorFraction >= 0.25; }
  [[nodiscard]] double slip() const { return isGrounded() ? slipOnFloor : slipThroughout; }
  [[nodiscard]] bool countsSlipAt(std::size_t step) const { return onFloor[step] || !isGrounded(); }
};

/// Animators roll a squashed ball by its height over the floor, or by its radius at rest, and either is
/// right. This measures each way that differs, and puts first the one by which it rolls, if any, and
/// otherwise the first.
std::vector<MeasuredRoll> measureRoll(const RecordedRoll& roll);

/// The slip if the ball were just large enough to touch the floor.
double slipAtItsHeight(const RecordedRoll& roll);

/// The motion unrolled onto a level floor: each step keeps its length and its slip.
std::vector<BallFrame> laidFlat(const MeasuredRoll& roll);

}  // namespace ballrig
