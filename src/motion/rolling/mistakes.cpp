#include "motion/rolling/mistakes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/best_rotation.h"
#include "roll/euler.h"
#include "roll/rotation.h"
#include "roll/two_methods.h"

namespace ballrig {

namespace {

/// A rotation vector for each step.
using Turns = std::vector<glm::dvec3>;

constexpr double kDegreesPerRadian = 180 / kPi;
/// With no angle about Z, the other four orders move as one of these.
constexpr std::array kPlanarOrders{"XYZ", "YXZ"};

Turns turnsOf(std::span<const BallStep> steps, const auto& turnOfStep) {
  Turns turns(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) turns[i] = turnOfStep(steps[i], i);
  return turns;
}

double totalRad(const Turns& turns) {
  double sum = 0;
  for (const glm::dvec3& turn : turns) sum += glm::length(turn);
  return sum;
}

Turns scaled(Turns turns, double factor) {
  for (glm::dvec3& turn : turns) turn *= factor;
  return turns;
}

/// Compares rotations and not vectors, since a model may turn by more than 180° in a step.
double misfitOf(const Turns& model, const Turns& seen) {
  double gapRad = 0;
  double sizeRad = 0;
  for (std::size_t i = 0; i < model.size(); ++i) {
    gapRad += angleBetweenRad(fromRotationVector(model[i]), fromRotationVector(seen[i]));
    sizeRad += std::min(glm::length(model[i]), 1.0);
  }
  return sizeRad > 0 ? gapRad / sizeRad : 1;
}

double misfitInAnyAxes(Turns model, const Turns& seen) {
  const glm::dquat rotation = bestRotation(model, seen);
  for (glm::dvec3& turn : model) turn = rotation * turn;
  return misfitOf(model, seen);
}

double leastSquaresFactor(const Turns& model, const Turns& seen) {
  double product = 0;
  double squares = 0;
  for (std::size_t i = 0; i < model.size(); ++i) {
    product += glm::dot(model[i], seen[i]);
    squares += glm::dot(model[i], model[i]);
  }
  return squares > 0 ? product / squares : 0;
}

/// The path of `frames`, with the angles that the expressions give when they measure from `originM`.
std::vector<BallFrame> eulerRig(std::span<const BallFrame> frames, const char* order, double factor,
                                const glm::dvec3& originM) {
  std::vector<BallFrame> rig(frames.begin(), frames.end());
  for (BallFrame& frame : rig)
    frame.floorFromBall =
        fromEuler(EulerOrder::named(order), factor * eulerBallRad(frame.placeM - originM, frame.radiusM));
  return rig;
}

Turns ownTurns(std::span<const BallStep> steps) {
  return turnsOf(steps, [](const BallStep& step, std::size_t) { return step.turnRad; });
}

/// Fits each mistake to one motion.
class Fitter {
 public:
  explicit Fitter(std::span<const BallFrame> frames)
      : frames_(frames),
        steps_(stepsOf(frames)),
        rolling_(turnsOf(steps_, [](const BallStep& step, std::size_t) { return step.rollingRad; })),
        seen_(ownTurns(steps_)) {}

  [[nodiscard]] double misfitOfRolling() const { return misfitOf(rolling_, seen_); }

  [[nodiscard]] MistakeFit noRotation() const {
    // Degrees for radians leaves 1.7% of the turning, so this must be stricter than the other fits.
    return {RollMistake::NoRotation, 0, totalRad(seen_) < 0.004 * totalRad(rolling_) ? 0.0 : 1.0};
  }

  [[nodiscard]] MistakeFit tooSlowBy57() const {
    // Such small turns are lost in part to an exporter's rounding and thinning of keys.
    const double factor = leastSquaresFactor(rolling_, seen_);
    const bool near = std::abs(std::abs(factor) * kDegreesPerRadian - 1) < 0.15;
    return {RollMistake::DegreesForRadians, factor, near ? misfitOf(scaled(rolling_, factor), seen_) / 4 : 1};
  }

  [[nodiscard]] MistakeFit tooFastBy57() const {
    MistakeFit best{RollMistake::DegreesForRadians, kDegreesPerRadian, 1};
    for (const double factor : {kDegreesPerRadian, -kDegreesPerRadian}) {
      // An error of 1% in the radius is already half a turn in six radii.
      for (int permille = -10; permille <= 10; permille += 2)
        best.misfit = std::min(best.misfit, misfitOf(scaled(rolling_, factor * (1 + permille / 1e3)), seen_));
      for (const char* order : kPlanarOrders) {
        for (const glm::dvec3& originM : {frames_.front().placeM, glm::dvec3(0)})
          best.misfit = std::min(best.misfit, misfitOf(eulerTurns(order, factor, originM), seen_));
      }
    }
    return best;
  }

  [[nodiscard]] MistakeFit endRadius() const {
    const Turns model = turnsOf(steps_, [&](const BallStep& step, std::size_t i) {
      return step.rollingRad * step.radiusM / frames_[i + 1].radiusM;
    });
    return {RollMistake::EndRadius, 1, misfitOf(model, seen_)};
  }

  [[nodiscard]] MistakeFit anyFactor() const { return factorOf(rolling_, RollMistake::WrongRadius); }

  [[nodiscard]] MistakeFit fixedRadius() const {
    const Turns model = turnsOf(steps_, [&](const BallStep& step, std::size_t) {
      return step.rollingRad * step.radiusM / frames_.front().radiusM;
    });
    return factorOf(model, RollMistake::FixedRadius);
  }

  /// An offset in the outer angle, a wrong sign and a first pose each only rotate all the turns alike.
  [[nodiscard]] MistakeFit eulerExpressions() const {
    MistakeFit best{RollMistake::EulerExpressions, 1, 1};
    for (const double factor : {1.0, totalRad(seen_) / totalRad(rolling_)}) {
      for (const char* order : kPlanarOrders) {
        const Turns model = eulerTurns(order, factor, frames_.front().placeM);
        // Where the expressions would roll, the fit would take any wrong axis for them.
        if (misfitOf(model, scaled(rolling_, factor)) < kDistinct) continue;
        const double misfit = misfitInAnyAxes(model, seen_);
        if (misfit < best.misfit) best = {RollMistake::EulerExpressions, factor, misfit};
      }
    }
    return best;
  }

  [[nodiscard]] MistakeFit wrongSide() const {
    // On a straight path, the fit would take any wrong axis for this.
    if (slipOfWrongSideRig(frames_) < kDistinct) return {RollMistake::WrongSide, 1, 1};
    const Turns inBall = turnsOf(steps_, [&](const BallStep& step, std::size_t i) {
      return glm::conjugate(frames_[i].floorFromBall) * step.turnRad;
    });
    return {RollMistake::WrongSide, 1, misfitInAnyAxes(rolling_, inBall)};
  }

 private:
  static constexpr double kDistinct = 0.01;

  [[nodiscard]] Turns eulerTurns(const char* order, double factor, const glm::dvec3& originM) const {
    return ownTurns(stepsOf(eulerRig(frames_, order, factor, originM)));
  }

  [[nodiscard]] MistakeFit factorOf(const Turns& model, RollMistake ifForwards) const {
    const double factor = leastSquaresFactor(model, seen_);
    return {factor < 0 ? RollMistake::Backwards : ifForwards, factor, misfitOf(scaled(model, factor), seen_)};
  }

  std::span<const BallFrame> frames_;
  std::vector<BallStep> steps_;
  Turns rolling_;
  Turns seen_;
};

}  // namespace

std::optional<MistakeFit> fitMistake(std::span<const BallFrame> frames, double mostMisfit) {
  if (pathLengthM(stepsOf(frames)) <= 0) return std::nullopt;
  const Fitter fitter(frames);
  const double enough = std::min(mostMisfit, fitter.misfitOfRolling() / 4);
  std::optional<MistakeFit> best;
  for (const auto fitOf :
       {&Fitter::noRotation, &Fitter::tooSlowBy57, &Fitter::endRadius, &Fitter::anyFactor,
        &Fitter::fixedRadius, &Fitter::eulerExpressions, &Fitter::wrongSide, &Fitter::tooFastBy57}) {
    // What is left of a nearly exact fit is rounding, which a later one could only match by chance.
    if (best && best->misfit < 0.002) break;
    const MistakeFit fit = (fitter.*fitOf)();
    if (fit.misfit <= (best ? best->misfit / 3 : enough)) best = fit;
  }
  if (best && std::abs(std::abs(best->turnFactor) / kDegreesPerRadian - 1) < 0.05)
    best->mistake = RollMistake::DegreesForRadians;
  return best;
}

double slipOfEulerRig(std::span<const BallFrame> frames) {
  const auto slipIn = [&](const char* order) {
    return slipShare(stepsOf(eulerRig(frames, order, 1, frames.front().placeM)));
  };
  return std::min(slipIn(kPlanarOrders[0]), slipIn(kPlanarOrders[1]));
}

double slipOfWrongSideRig(std::span<const BallFrame> frames) {
  std::vector<BallStep> steps = stepsOf(frames);
  glm::dquat pose = kNoRotation;
  for (BallStep& step : steps) {
    step.turnRad = pose * step.rollingRad;
    pose *= fromRotationVector(step.rollingRad);
  }
  return slipShare(steps);
}

}  // namespace ballrig
