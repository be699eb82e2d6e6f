#include "base/strings.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_lesson.h"
#include "motion/drivers/obstacles.h"

namespace ballrig {

namespace {

/// The range of spin factors that suggests degrees used as radians. It is wide, since the exact factor of 57
/// changes if only one axis or the radius is wrong.
constexpr Range kTimesTooFast{20, 200};
/// About ten revolutions a second: fast enough to suggest degrees even if the ball hardly travels.
constexpr double kBlurRadPerS = 60;
/// In radii. A smaller overlap with a wall is hard to see.
constexpr double kVisibleOverlap = 0.02;

/// The frame step that samples about 500 frames, so that these checks do not slow a long scene's bake.
std::size_t strideOf(const Timing& timing) {
  return 1 + timing.lastFrame() / 500;
}

std::optional<InputError> degreesRemark(const RollTake& take, const AngleExpressions& expressions) {
  const Timing& timing = take.timing();
  const BallPath& path = take.route().path();
  const auto inputAt = [&](std::size_t frame) {
    const double timeS = timing.timeOf(frame);
    return ExpressionInput{path.positionM.valueAt(timeS) - path.positionM.valueAt(0),
                           path.radiusM.valueAt(timeS).x, timeS};
  };
  glm::dvec3 turnedRad(0);
  double rolledRad = 0;
  double sampledS = 0;
  for (std::size_t frame = 0; frame < timing.lastFrame(); frame += strideOf(timing)) {
    const ExpressionInput from = inputAt(frame);
    const ExpressionInput to = inputAt(frame + 1);
    turnedRad += glm::abs(expressions.anglesRad(to) - expressions.anglesRad(from));
    rolledRad += glm::distance(from.travelM, to.travelM) / from.radiusM;
    sampledS += to.timeS - from.timeS;
  }
  const double allRad = glm::length(turnedRad);
  if (allRad <= kTimesTooFast.low * rolledRad ||
      (allRad > kTimesTooFast.high * rolledRad && allRad < kBlurRadPerS * sampledS))
    return std::nullopt;
  const std::array each{turnedRad.x, turnedRad.y, turnedRad.z};
  const auto axis = static_cast<std::size_t>(std::ranges::max_element(each) - each.begin());
  return InputError({"remark.degrees"}, {.key = roll_keys::kExpressions.at(axis)});
}

/// Walls cannot push out a ball that starts inside one, or that grows wider than the gap between two.
std::optional<InputError> overlapRemark(const RollTake& take, const Driver& driver) {
  const Timing& timing = take.timing();
  for (std::size_t frame = 0; frame <= timing.lastFrame(); frame += strideOf(timing)) {
    const double timeS = timing.timeOf(frame);
    const glm::dvec3 positionM = take.route().path().positionM.valueAt(timeS);
    const double clearanceM = (1 - kVisibleOverlap) * driver.radiusM.valueAt(timeS).x;
    for (std::size_t i = 0; i < driver.walls.size(); ++i) {
      if (sideOf(driver.walls[i], positionM).distanceM >= clearanceM) continue;
      return InputError(frame == 0 ? Message{"remark.starts_in_wall", {i + 1}}
                                   : Message{"remark.overlaps_wall", {i + 1, Numeral(fixed(timeS, 2))}},
                        {.key = roll_keys::kWalls});
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<InputError> remarksOn(const RollTake& take) {
  std::vector<InputError> remarks;
  const auto& left = take.route().left().info();
  if (const auto remark = left.expressions ? degreesRemark(take, *left.expressions) : std::nullopt)
    remarks.push_back(*remark);
  if (left.rule && !take.route().isSphereOnLevelFloor())
    remarks.push_back(InputError({"remark.script_flat"}, {.key = roll_keys::kLeftMethod}));
  if (take.document()[roll_keys::kStepping] == "per-frame" && !take.route().isSphereOnLevelFloor())
    remarks.push_back(InputError({"remark.stepping_flat"}, {.key = roll_keys::kStepping}));
  const auto& driver = take.route().driver();
  if (const auto remark = driver ? overlapRemark(take, *driver) : std::nullopt) remarks.push_back(*remark);
  return remarks;
}

}  // namespace ballrig
