#pragma once

#include <optional>
#include <vector>

#include "math/timing.h"
#include "motion/rolling/keyed_roll.h"

namespace ballrig {

/// The classic ways to get the per-frame rule wrong.
struct ScriptMistakes {
  bool wrongSide = false;      ///< rot0 · rotdif: the turn is about the ball's own axes.
  bool crossReversed = false;  ///< vec × up: the ball rolls backwards.
  bool degrees = false;        ///< The angle in degrees goes to a function that takes radians.
  bool endRadius = false;      ///< This frame's radius is used instead of the mean of r0 and r1.
  bool noGuard = false;        ///< The script divides by a zero length when the ball is at rest.

  bool operator==(const ScriptMistakes&) const = default;
};

/// One frame of the rolling script. The members are named as in the script that students write.
struct ScriptStep {
  glm::dvec3 from{0};  ///< The last frame's position.
  double r0 = 1;
  double r1 = 1;
  glm::dvec3 dif{0};
  double len = 0;  ///< At 0 there is no direction: `vec` and `rotax` are zero, and nothing turns.
  glm::dvec3 vec{0};
  glm::dvec3 rotax{0};
  double angleDeg = 0;
  double turnRad = 0;  ///< The angle actually applied, with any mistake.
  glm::dquat rotdif = kNoRotation;
  glm::dquat rot0 = kNoRotation;
  glm::dquat rot1 = kNoRotation;
  glm::dvec3 floorAxis{0};  ///< The floor-frame axis from `rot0` to `rot1`: `rotax`, unless `wrongSide`.
};

ScriptStep scriptStep(const glm::dquat& rot0, const glm::dvec3& from, double r0, const glm::dvec3& to,
                      double r1, const ScriptMistakes& mistakes);

/// The rolling script, run once a frame over a whole scene. The ball starts unrotated.
class ScriptedRoll {
 public:
  ScriptedRoll(BallPath path, Timing timing, ScriptMistakes mistakes);

  /// Between frames, takes a partial step. From brokenFrame() on, returns the last valid pose.
  [[nodiscard]] glm::dquat floorFromBall(double timeS) const;
  /// The step in progress at `timeS`, or ending exactly then. None at the first frame.
  [[nodiscard]] std::optional<ScriptStep> stepAt(double timeS) const;
  /// The frame at which an unguarded script divides by zero. A real script would stay NaN from then on.
  [[nodiscard]] std::optional<std::size_t> brokenFrame() const { return brokenFrame_; }
  [[nodiscard]] bool definedAt(double timeS) const {
    return !brokenFrame_ || arrivingFrame(timeS) < *brokenFrame_;
  }
  /// The frame at which the step from stepAt() ends.
  [[nodiscard]] std::size_t arrivingFrame(double timeS) const;
  [[nodiscard]] const ScriptMistakes& mistakes() const { return mistakes_; }

 private:
  [[nodiscard]] ScriptStep stepTo(std::size_t frame) const;

  BallPath path_;
  Timing timing_;
  ScriptMistakes mistakes_;
  std::vector<glm::dquat> frames_{kNoRotation};
  std::optional<std::size_t> brokenFrame_;
};

/// The largest angle between the script's ball and a true one, over the frames of `timing`.
double worstScriptErrorRad(const BallPath& path, const Timing& timing, const ScriptMistakes& mistakes);

}  // namespace ballrig
