#include "course/class_facts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/strings.h"
#include "lessons/catalogue.h"
#include "lessons/gimbal/gimbal_take.h"
#include "lessons/roll/model/roll_take.h"
#include "math/rotation.h"

namespace ballrig::facts {

namespace {

const RollTake& rollOf(const CaptionInput& input) {
  return dynamic_cast<const RollTake&>(input.take);
}

std::string cell(const CaptionInput& input, std::string_view column, int decimals) {
  return fixed(input.take.column(column, input.timeS), decimals);
}

std::string degrees(const glm::dquat& a, const glm::dquat& b) {
  return fixed(glm::degrees(angleBetweenRad(a, b)), 1);
}

std::string slipPerCent(const CaptionInput& input, int decimals) {
  const double speedMPerS = glm::length(rollOf(input).route().velocityAt(input.timeS));
  if (speedMPerS == 0) throw std::domain_error("the ball is at rest");
  return fixed(100 * input.take.column("euler_slip", input.timeS) / speedMPerS, decimals);
}

}  // namespace

CaptionValues wholeTurn(const CaptionInput& input) {
  const RollTake& take = rollOf(input);
  const RollPose end = take.poseAt(take.timing().endS());
  const double turnRad = glm::length(end.right.eulerRad);
  return {fixed(glm::distance(end.place, take.route().start()), 2), end.radiusM, fixed(turnRad, 2),
          fixed(glm::degrees(turnRad), 0), fixed(degreesBetween(end.left, end.right), 1)};
}

CaptionValues skid(const CaptionInput& input) {
  const RollTake& take = rollOf(input);
  return {fixed(glm::distance(take.poseAt(input.timeS).place, take.route().start()), 2),
          cell(input, "error_deg", 1), slipPerCent(input, 1)};
}

CaptionValues lock(const CaptionInput& input) {
  const auto& take = dynamic_cast<const GimbalTake&>(input.take);
  const glm::dvec3 anglesRad = take.poseAt(input.timeS).left.eulerRad;
  const auto rates = ratesAboutWeakestAxis(take.order(), anglesRad);
  return {fixed(glm::degrees(anglesRad[take.order().middle]), 0), cell(input, "lock_deg", 0),
          rates ? fixed(std::abs((*rates)[take.order().inner]), 1) : "∞"};
}

CaptionValues bothOrders(const CaptionInput& input) {
  const Document usual = input.take.document().with(common_keys::kEulerOrder, "XYZ");
  const auto other = lessonOf(usual).bake(usual, input.assets, {});
  const CaptionValues theirs = skid({*other, input.assets, input.timeS});
  CaptionValues all = skid(input);
  all.insert(all.end(), theirs.begin() + 1, theirs.end());
  return all;
}

CaptionValues backwards(const CaptionInput& input) {
  return {cell(input, "lock_deg", 0), slipPerCent(input, 0)};
}

CaptionValues routes(const CaptionInput& input) {
  const RollTake& take = rollOf(input);
  const glm::dquat otherLeft = take.secondRoute().value().left().floorFromBall(input.timeS).value();
  return {cell(input, "compare_deg", 1), degrees(otherLeft, take.poseAt(input.timeS).left.parentFromBody)};
}

CaptionValues laps(const CaptionInput& input) {
  const RollTake& take = rollOf(input);
  const RollPose pose = take.poseAt(input.timeS);
  const auto keys = take.route().path().positionM.keys();
  if (keys.size() < 2) throw std::domain_error("there is no square");
  // One lap of a square is the commutator of two rotations about perpendicular axes.
  const double sideRad = glm::distance(keys[0].value, keys[1].value) / pose.radiusM;
  const double lapRad = 2 * std::acos(std::abs(1 - 2 * std::pow(std::sin(sideRad / 2), 4)));
  return {std::ranges::count_if(take.returnTimesS(), [&](double homeS) { return homeS <= input.timeS; }),
          fixed(glm::degrees(lapRad), 1), degrees(pose.right.parentFromBody, kNoRotation),
          degrees(pose.left.parentFromBody, kNoRotation)};
}

CaptionValues frameRates(const CaptionInput& input) {
  const std::vector<RateError> errors = rollOf(input).scriptErrors();
  CaptionValues all;
  for (const std::size_t i : {1U, 2U, 3U})
    all.insert(all.end(), {fixed(errors.at(i).errorDeg, 2), errors.at(i).fps});
  return all;
}

CaptionValues mistake(const CaptionInput& input) {
  return {cell(input, "error_deg", input.take.column("error_deg", input.timeS) < 10 ? 2 : 1)};
}

CaptionValues brokenFrame(const CaptionInput& input) {
  return {rollOf(input).route().script()->brokenFrame().value()};
}

CaptionValues growth(const CaptionInput& input) {
  const RollTake& take = rollOf(input);
  const auto keys = take.route().path().radiusM.keys();
  if (keys.empty()) throw std::domain_error("the radius never changes");
  const RollPose from = take.poseAt(std::clamp(keys.front().timeS, 0.0, input.timeS));
  const RollPose to = take.poseAt(input.timeS);
  return {fixed(from.radiusM, 2), fixed(to.radiusM, 2),
          fixed(glm::degrees(glm::distance(from.left.eulerRad, to.left.eulerRad)), 0),
          degrees(from.right.parentFromBody, to.right.parentFromBody)};
}

CaptionValues squash(const CaptionInput& input) {
  const RollTake& take = rollOf(input);
  constexpr int kSamples = 100;
  std::vector<double> heightsM;
  for (int i = 0; i <= kSamples; ++i)
    heightsM.push_back(take.poseAt(input.timeS * i / kSamples).ball().centre.z);
  return {fixed(*std::ranges::min_element(heightsM), 2), fixed(*std::ranges::max_element(heightsM), 2),
          fixed(take.column("error_deg", input.timeS), 0)};
}

CaptionValues detour(const CaptionInput& input) {
  CaptionValues all;
  const Plot plot = input.take.plots({}).front();
  for (const Plot::Series& series : plot.series) {
    const auto speeds = series.values;
    const double turnDeg =
        (std::accumulate(speeds.begin(), speeds.end(), 0.0) - (speeds.front() + speeds.back()) / 2) /
        input.take.timing().fps;
    all.insert(all.end(), {fixed(turnDeg, 0), fixed(*std::ranges::min_element(speeds), 0),
                           fixed(*std::ranges::max_element(speeds), 0)});
  }
  return all;
}

CaptionValues squeeze(const CaptionInput& input) {
  return {fixed(100 * input.take.column("euler_girth", input.timeS), 0)};
}

}  // namespace ballrig::facts
