#include "lessons/roll/model/roll_remarks.h"

#include "base/strings.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_keys.h"

namespace ballrig {

namespace {

/// Degrees turn the ball 57 times too fast, or more or less with one axis alone or a wrong radius.
constexpr Range kTimesTooFast{20, 200};
/// Ten turns a second look like degrees even if the ball hardly travels.
constexpr double kBlurRadPerS = 60;

std::optional<InputError> degreesRemark(const RollTake& take, const EulerRig& rig) {
  const Timing& timing = take.timing();
  const BallPath& path = take.route().path();
  const auto inputAt = [&](std::size_t frame) {
    const double timeS = timing.timeOf(frame);
    return RigInput{path.positionM.valueAt(timeS) - path.positionM.valueAt(0), path.radiusM.valueAt(timeS).x,
                    timeS};
  };
  glm::dvec3 turnedRad(0);
  double rolledRad = 0;
  double sampledS = 0;
  for (std::size_t frame = 0; frame < timing.lastFrame(); frame += 1 + timing.lastFrame() / 500) {
    const RigInput from = inputAt(frame);
    const RigInput to = inputAt(frame + 1);
    turnedRad += glm::abs(rig.anglesRad(to) - rig.anglesRad(from));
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

}  // namespace

std::vector<InputError> remarksOn(const RollTake& take) {
  std::vector<InputError> remarks;
  const auto& left = take.route().left().info();
  if (const auto remark = left.rig ? degreesRemark(take, *left.rig) : std::nullopt)
    remarks.push_back(*remark);
  if (left.rule && !take.route().isSphereOnLevelFloor())
    remarks.push_back(InputError({"remark.script_flat"}, {.key = roll_keys::kLeftMethod}));
  if (take.document()[roll_keys::kStepping] == "per-frame" && !take.route().isSphereOnLevelFloor())
    remarks.push_back(InputError({"remark.stepping_flat"}, {.key = roll_keys::kStepping}));
  return remarks;
}

}  // namespace ballrig
