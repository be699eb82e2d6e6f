#include "course/goal.h"

#include <algorithm>

#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/model/roll_take.h"

namespace ballrig {

Route BallFromHome::toRadii(Route placesM) const {
  for (glm::dvec3& place : placesM) place = toRadii(place);
  return placesM;
}

std::optional<BallFromHome> ballFromHome(const Take& take, const Snapshot& snapshot) {
  const auto* roll = dynamic_cast<const RollTake*>(&take);
  const auto* rolled = dynamic_cast<const RollSnapshot*>(&snapshot);
  if (roll == nullptr || rolled == nullptr || roll->route().driver()) return std::nullopt;
  const RollPose& pose = rolled->instant().pose;
  const RollPose first = roll->poseAt(0);
  BallFromHome ball{{},
                    first.position,
                    pose.radiusM,
                    first.right.parentFromBody,
                    degreesBetween(pose.left, first.left) < 1};
  ball.now = {ball.toRadii(pose.position), pose.right.parentFromBody * glm::conjugate(ball.firstPose)};
  return ball;
}

std::optional<glm::dvec3> leftAnglesRad(const Take& take, const Snapshot& snapshot) {
  if (std::ranges::count(take.info().columns, "lock_deg") == 0) return std::nullopt;
  const std::vector<Readout> numbers = snapshot.numbers(Side::Left);
  const auto euler = std::ranges::find(numbers, "euler", &Readout::id);
  if (euler == numbers.end()) return std::nullopt;
  return glm::radians(glm::dvec3(euler->values.at(0), euler->values.at(1), euler->values.at(2)));
}

double worstTimeS(const Take& take) {
  constexpr std::size_t kMostProbes = 300;
  const Timing& timing = take.timing();
  std::vector<double> timesS;
  for (std::size_t frame = 0; frame <= timing.lastFrame(); frame += 1 + timing.lastFrame() / kMostProbes)
    timesS.push_back(timing.timeOf(frame));
  return *std::ranges::max_element(timesS, {},
                                   [&](double timeS) { return take.at(timeS)->difference().values.at(0); });
}

void checkGoal(const Goal& goal, const Take& take) {
  const auto require = [](bool holds, const Message& otherwise) {
    if (!holds) throw InputError(otherwise, {.key = "goal"});
  };
  const std::shared_ptr<const Snapshot> first = take.at(0);
  if (goal.rollsBall()) require(ballFromHome(take, *first).has_value(), {"error.goal_ball"});
  if (goal.kind == GoalKind::Roll) require(!goal.throughM.empty(), {"error.goal_through"});
  if (goal.kind == GoalKind::Pose)
    require(dynamic_cast<const RollTake&>(take).route().isSphereOnLevelFloor(), {"error.goal_level"});
  if (goal.kind == GoalKind::Lock) require(leftAnglesRad(take, *first).has_value(), {"error.goal_rings"});
  if (goal.kind != GoalKind::Scrub) return;
  const double endS = take.timing().endS();
  require(goal.toS.value_or(0) <= endS, {"error.class_time", {goal.toS.value_or(0), 0, endS}});
  require(goal.toS || !first->difference().constant, {"error.goal_worst"});
}

}  // namespace ballrig
