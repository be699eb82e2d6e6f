#include "motion/rolling/mistakes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "math/best_rotation.h"
#include "roll/euler.h"
#include "roll/rotation.h"
#include "roll/two_methods.h"

namespace ballrig {

namespace {

/// A rotation vector for each step.
using Turns = std::vector<glm::dvec3>;

constexpr double kDegreesPerRadian = 180 / kPi;
/// With no angle about Z, each of the other four Euler orders is equivalent to one of these.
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
std::vector<BallFrame> withEulerAngles(std::span<const BallFrame> frames, const char* order, double factor,
                                       const glm::dvec3& originM) {
  std::vector<BallFrame> turned(frames.begin(), frames.end());
  for (BallFrame& frame : turned)
    frame.floorFromBall =
        fromEuler(EulerOrder::named(order), factor * eulerBallRad(frame.positionM - originM, frame.radiusM));
  return turned;
}

Turns ownTurns(std::span<const BallStep> steps) {
  return turnsOf(steps, [](const BallStep& step, std::size_t) { return step.turnRad; });
}

}  // namespace

/// A ball's motion, beside the turns that rolling would give it.
class SeenRoll {
 public:
  explicit SeenRoll(std::span<const BallFrame> ballFrames)
      : frames(ballFrames),
        steps(stepsOf(frames)),
        rolling(turnsOf(steps, [](const BallStep& step, std::size_t) { return step.rollingRad; })),
        seen(ownTurns(steps)) {}

  [[nodiscard]] Turns eulerTurns(const char* order, double factor, const glm::dvec3& originM) const {
    return ownTurns(stepsOf(withEulerAngles(frames, order, factor, originM)));
  }

  std::span<const BallFrame> frames;
  std::vector<BallStep> steps;
  Turns rolling;
  Turns seen;
};

namespace {

/// A model that is closer than this to rolling would take any wrong axis for its own mistake.
constexpr double kDistinct = 0.01;

ModelFit fitNoRotation(const SeenRoll& roll) {
  // Degrees for radians leaves 1.7% of the turning, so this must be stricter than the other fits.
  return {0, totalRad(roll.seen) < 0.004 * totalRad(roll.rolling) ? 0.0 : 1.0};
}

ModelFit fitTooSlowBy57(const SeenRoll& roll) {
  // Such small turns are lost in part to an exporter's rounding and thinning of keys.
  const double factor = leastSquaresFactor(roll.rolling, roll.seen);
  const bool near = std::abs(std::abs(factor) * kDegreesPerRadian - 1) < 0.15;
  return {factor, near ? misfitOf(scaled(roll.rolling, factor), roll.seen) / 4 : 1};
}

ModelFit fitTooFastBy57(const SeenRoll& roll) {
  double misfit = 1;
  for (const double factor : {kDegreesPerRadian, -kDegreesPerRadian}) {
    // An error of 1% in the radius is already half a turn in six radii.
    for (int permille = -10; permille <= 10; permille += 2)
      misfit = std::min(misfit, misfitOf(scaled(roll.rolling, factor * (1 + permille / 1e3)), roll.seen));
    for (const char* order : kPlanarOrders) {
      for (const glm::dvec3& originM : {roll.frames.front().positionM, glm::dvec3(0)})
        misfit = std::min(misfit, misfitOf(roll.eulerTurns(order, factor, originM), roll.seen));
    }
  }
  return {kDegreesPerRadian, misfit};
}

ModelFit fitEndRadius(const SeenRoll& roll) {
  const Turns model = turnsOf(roll.steps, [&](const BallStep& step, std::size_t i) {
    return step.rollingRad * step.radiusM / roll.frames[i + 1].radiusM;
  });
  return {1, misfitOf(model, roll.seen)};
}

enum class Direction { Forwards, Backwards };

ModelFit fitFactor(const Turns& model, const Turns& seen, Direction direction) {
  const double factor = leastSquaresFactor(model, seen);
  if ((factor < 0) != (direction == Direction::Backwards)) return {};
  return {factor, misfitOf(scaled(model, factor), seen)};
}

template <Direction Way>
ModelFit fitAnyFactor(const SeenRoll& roll) {
  return fitFactor(roll.rolling, roll.seen, Way);
}

template <Direction Way>
ModelFit fitFixedRadius(const SeenRoll& roll) {
  const Turns model = turnsOf(roll.steps, [&](const BallStep& step, std::size_t) {
    return step.rollingRad * step.radiusM / roll.frames.front().radiusM;
  });
  return fitFactor(model, roll.seen, Way);
}

/// An offset in the outer angle, a wrong sign and a first pose each only rotate all the turns alike.
ModelFit fitEulerExpressions(const SeenRoll& roll) {
  ModelFit best;
  for (const double factor : {1.0, totalRad(roll.seen) / totalRad(roll.rolling)}) {
    for (const char* order : kPlanarOrders) {
      const Turns model = roll.eulerTurns(order, factor, roll.frames.front().positionM);
      if (misfitOf(model, scaled(roll.rolling, factor)) < kDistinct) continue;
      const double misfit = misfitInAnyAxes(model, roll.seen);
      if (misfit < best.misfit) best = {factor, misfit};
    }
  }
  return best;
}

ModelFit fitWrongSide(const SeenRoll& roll) {
  if (slipWithWrongSide(roll.frames) < kDistinct) return {};
  const Turns inBall = turnsOf(roll.steps, [&](const BallStep& step, std::size_t i) {
    return glm::conjugate(roll.frames[i].floorFromBall) * step.turnRad;
  });
  return {1, misfitInAnyAxes(roll.rolling, inBall)};
}

}  // namespace

std::span<const Mistake> knownMistakes() {
  static const std::vector<Mistake> table{
      {.id = "no_rotation",
       .models = {{10, fitNoRotation}},
       .verdict = "no_rotation",
       .advice = "advice.no_rotation",
       .markingAdvice = "mark.no_rotation"},
      {.id = "euler_expressions",
       .models = {{60, fitEulerExpressions}},
       .verdict = "euler_expressions",
       .advice = "advice.euler_expressions",
       .markingAdvice = "mark.euler_expressions"},
      {.id = "wrong_side",
       .models = {{70, fitWrongSide}},
       .verdict = "wrong_side",
       .advice = "advice.wrong_side",
       .markingAdvice = "mark.wrong_side",
       .example = "wrong_side",
       .sceneKey = "script_wrong_side",
       .flag = &ScriptMistakes::wrongSide},
      {.id = "backwards",
       .models = {{40, fitAnyFactor<Direction::Backwards>}, {50, fitFixedRadius<Direction::Backwards>}},
       .verdict = "backwards",
       .advice = "advice.backwards",
       .markingAdvice = "mark.backwards",
       .example = "cross_reversed",
       .sceneKey = "script_cross_reversed",
       .flag = &ScriptMistakes::crossReversed},
      {.id = "wrong_radius",
       .models = {{40, fitAnyFactor<Direction::Forwards>}},
       .verdict = "wrong_radius",
       .advice = "advice.wrong_radius",
       .markingAdvice = "mark.wrong_radius"},
      {.id = "fixed_radius",
       .models = {{50, fitFixedRadius<Direction::Forwards>}},
       .verdict = "wrong_radius",
       .advice = "advice.fixed_radius",
       .markingAdvice = "mark.growing"},
      {.id = "degrees_for_radians",
       .models = {{20, fitTooSlowBy57}, {80, fitTooFastBy57}},
       .verdict = "degrees_for_radians",
       .advice = "advice.degrees_script",
       .expressionAdvice = "advice.degrees_expression",
       .markingAdvice = "mark.degrees_for_radians",
       .example = "degrees",
       .sceneKey = "script_degrees",
       .flag = &ScriptMistakes::degrees},
      {.id = "end_radius",
       .models = {{30, fitEndRadius}},
       .verdict = "wrong_radius",
       .advice = "advice.end_radius",
       .markingAdvice = "mark.growing",
       .example = "end_radius",
       .sceneKey = "script_end_radius",
       .flag = &ScriptMistakes::endRadius},
      {.id = "no_guard",
       .advice = "advice.no_guard",
       .example = "no_guard",
       .sceneKey = "script_no_guard",
       .flag = &ScriptMistakes::noGuard},
  };
  return table;
}

const Mistake& mistakeNamed(std::string_view id) {
  return *std::ranges::find(knownMistakes(), id, &Mistake::id);
}

std::optional<MistakeFit> fitMistake(std::span<const BallFrame> frames, double mostMisfit) {
  const SeenRoll roll(frames);
  if (pathLengthM(roll.steps) <= 0) return std::nullopt;
  std::multimap<int, std::pair<const Mistake*, MistakeModel>> simplestFirst;
  for (const Mistake& mistake : knownMistakes()) {
    for (const MistakeModel& model : mistake.models)
      simplestFirst.insert({model.complexity, {&mistake, model}});
  }
  const double enough = std::min(mostMisfit, misfitOf(roll.rolling, roll.seen) / 4);
  std::optional<MistakeFit> best;
  for (const auto& [complexity, candidate] : simplestFirst) {
    // Stop at a nearly exact fit. The rest is rounding, so a later mistake could fit better only by chance.
    if (best && best->misfit < 0.002) break;
    const ModelFit fit = candidate.second.fit(roll);
    if (fit.misfit <= (best ? best->misfit / 3 : enough)) best = MistakeFit{fit, candidate.first};
  }
  // Whichever model found it, a factor of 57.3 has one likely cause.
  if (best && std::abs(std::abs(best->turnFactor) / kDegreesPerRadian - 1) < 0.05)
    best->mistake = &mistakeNamed("degrees_for_radians");
  return best;
}

double slipWithEulerExpressions(std::span<const BallFrame> frames) {
  const auto slipIn = [&](const char* order) {
    return slipFraction(stepsOf(withEulerAngles(frames, order, 1, frames.front().positionM)));
  };
  return std::min(slipIn(kPlanarOrders[0]), slipIn(kPlanarOrders[1]));
}

double slipWithWrongSide(std::span<const BallFrame> frames) {
  std::vector<BallStep> steps = stepsOf(frames);
  glm::dquat pose = kNoRotation;
  for (BallStep& step : steps) {
    step.turnRad = pose * step.rollingRad;
    pose *= fromRotationVector(step.rollingRad);
  }
  return slipFraction(steps);
}

}  // namespace ballrig
