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

const RollTake& rollOf(const Evidence& evidence) {
  return dynamic_cast<const RollTake&>(evidence.take);
}

std::string cell(const Evidence& evidence, std::string_view column, int decimals) {
  return fixed(evidence.take.column(column, evidence.timeS), decimals);
}

std::string degrees(const glm::dquat& a, const glm::dquat& b) {
  return fixed(glm::degrees(angleBetweenRad(a, b)), 1);
}

std::string slipPerCent(const Evidence& evidence, int decimals) {
  const double speedMPerS = glm::length(rollOf(evidence).route().rateAt(evidence.timeS).travelM);
  if (speedMPerS == 0) throw std::domain_error("the ball is at rest");
  return fixed(100 * evidence.take.column("euler_slip", evidence.timeS) / speedMPerS, decimals);
}

}  // namespace

Facts wholeTurn(const Evidence& evidence) {
  const RollTake& take = rollOf(evidence);
  const RollPose end = take.poseAt(take.timing().endS());
  const double turnRad = glm::length(end.right.eulerRad);
  return {fixed(glm::distance(end.place, take.route().start()), 2), end.radiusM, fixed(turnRad, 2),
          fixed(glm::degrees(turnRad), 0), fixed(degreesBetween(end.left, end.right), 1)};
}

Facts skid(const Evidence& evidence) {
  const RollTake& take = rollOf(evidence);
  return {fixed(glm::distance(take.poseAt(evidence.timeS).place, take.route().start()), 2),
          cell(evidence, "error_deg", 1), slipPerCent(evidence, 1)};
}

Facts lock(const Evidence& evidence) {
  const auto& take = dynamic_cast<const GimbalTake&>(evidence.take);
  const glm::dvec3 anglesRad = take.poseAt(evidence.timeS).left.eulerRad;
  const auto rates = ratesAboutWeakestAxis(take.order(), anglesRad);
  return {fixed(glm::degrees(anglesRad[take.order().middle]), 0), cell(evidence, "lock_deg", 0),
          rates ? fixed(std::abs((*rates)[take.order().inner]), 1) : "∞"};
}

Facts bothOrders(const Evidence& evidence) {
  const Document usual = evidence.take.document().with("euler_order", "XYZ");
  const auto other = lessonOf(usual).bake(usual, evidence.assets, {});
  const Facts theirs = skid({*other, evidence.assets, evidence.timeS});
  Facts all = skid(evidence);
  all.insert(all.end(), theirs.begin() + 1, theirs.end());
  return all;
}

Facts backwards(const Evidence& evidence) {
  return {cell(evidence, "lock_deg", 0), slipPerCent(evidence, 0)};
}

Facts routes(const Evidence& evidence) {
  const RollTake& take = rollOf(evidence);
  const glm::dquat otherLeft = take.secondRoute().value().leftRotationAt(evidence.timeS).value();
  return {cell(evidence, "compare_deg", 1),
          degrees(otherLeft, take.poseAt(evidence.timeS).left.parentFromBody)};
}

Facts laps(const Evidence& evidence) {
  const RollTake& take = rollOf(evidence);
  const RollPose pose = take.poseAt(evidence.timeS);
  const auto keys = take.route().path().positionM.keys();
  if (keys.size() < 2) throw std::domain_error("there is no square");
  // Four rolls round a square are the commutator of two turns about square axes.
  const double sideRad = glm::distance(keys[0].value, keys[1].value) / pose.radiusM;
  const double lapRad = 2 * std::acos(std::abs(1 - 2 * std::pow(std::sin(sideRad / 2), 4)));
  return {std::ranges::count_if(take.homecomingsS(), [&](double homeS) { return homeS <= evidence.timeS; }),
          fixed(glm::degrees(lapRad), 1), degrees(pose.right.parentFromBody, kNoRotation),
          degrees(pose.left.parentFromBody, kNoRotation)};
}

Facts frameRates(const Evidence& evidence) {
  const std::vector<RateError> errors = rollOf(evidence).scriptErrors();
  Facts all;
  for (const std::size_t i : {1U, 2U, 3U})
    all.insert(all.end(), {fixed(errors.at(i).errorDeg, 2), errors.at(i).fps});
  return all;
}

Facts mistake(const Evidence& evidence) {
  return {cell(evidence, "error_deg", evidence.take.column("error_deg", evidence.timeS) < 10 ? 2 : 1)};
}

Facts brokenFrame(const Evidence& evidence) {
  return {rollOf(evidence).route().script()->brokenFrame().value()};
}

Facts growth(const Evidence& evidence) {
  const RollTake& take = rollOf(evidence);
  const auto keys = take.route().path().radiusM.keys();
  if (keys.empty()) throw std::domain_error("the radius never changes");
  const RollPose from = take.poseAt(std::clamp(keys.front().timeS, 0.0, evidence.timeS));
  const RollPose to = take.poseAt(evidence.timeS);
  return {fixed(from.radiusM, 2), fixed(to.radiusM, 2),
          fixed(glm::degrees(glm::distance(from.left.eulerRad, to.left.eulerRad)), 0),
          degrees(from.right.parentFromBody, to.right.parentFromBody)};
}

Facts squash(const Evidence& evidence) {
  const RollTake& take = rollOf(evidence);
  constexpr int kSamples = 100;
  std::vector<double> heightsM;
  for (int i = 0; i <= kSamples; ++i)
    heightsM.push_back(take.poseAt(evidence.timeS * i / kSamples).ball().centre.z);
  return {fixed(*std::ranges::min_element(heightsM), 2), fixed(*std::ranges::max_element(heightsM), 2),
          fixed(take.column("error_deg", evidence.timeS), 0)};
}

Facts detour(const Evidence& evidence) {
  Facts all;
  const Plot plot = evidence.take.plots({}).front();
  for (const Plot::Series& series : plot.series) {
    const auto speeds = series.values;
    const double turnDeg =
        (std::accumulate(speeds.begin(), speeds.end(), 0.0) - (speeds.front() + speeds.back()) / 2) /
        evidence.take.timing().fps;
    all.insert(all.end(), {fixed(turnDeg, 0), fixed(*std::ranges::min_element(speeds), 0),
                           fixed(*std::ranges::max_element(speeds), 0)});
  }
  return all;
}

Facts squeeze(const Evidence& evidence) {
  return {fixed(100 * evidence.take.column("euler_girth", evidence.timeS), 0)};
}

}  // namespace ballrig::facts
