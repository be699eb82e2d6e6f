#include <algorithm>
#include <numeric>

#include "lessons/gimbal/gimbal_lesson.h"
#include "lessons/gimbal/gimbal_take.h"

namespace ballrig {

namespace {

const GimbalTake& gimbalOf(const Moment& at) {
  return dynamic_cast<const GimbalTake&>(at.take);
}

double middleDeg(const Moment& at) {
  return glm::degrees(gimbalOf(at).poseAt(at.timeS).left.eulerRad[gimbalOf(at).order().middle]);
}

double lostAxisRate(const Moment& at) {
  const GimbalTake& take = gimbalOf(at);
  const auto rates = ratesAboutWeakestAxis(take.order(), take.poseAt(at.timeS).left.eulerRad);
  return rates ? std::abs((*rates)[take.order().inner]) : std::numeric_limits<double>::infinity();
}

std::span<const float> speedsDegPerS(const Moment& at, Side side) {
  return at.take.plots({}).front().series.at(indexOf(side)).values;
}

double travelDeg(const Moment& at, Side side) {
  const auto speeds = speedsDegPerS(at, side);
  return (std::accumulate(speeds.begin(), speeds.end(), 0.0) - (speeds.front() + speeds.back()) / 2) /
         at.take.timing().fps;
}

}  // namespace

std::vector<Measure> gimbalMeasures() {
  return {{"middle_deg", middleDeg},
          {"lost_axis_rate", lostAxisRate},
          {"left_travel_deg", [](const Moment& at) { return travelDeg(at, Side::Left); }},
          {"right_travel_deg", [](const Moment& at) { return travelDeg(at, Side::Right); }},
          {"left_least_speed",
           [](const Moment& at) -> double { return std::ranges::min(speedsDegPerS(at, Side::Left)); }},
          {"left_most_speed",
           [](const Moment& at) -> double { return std::ranges::max(speedsDegPerS(at, Side::Left)); }}};
}

}  // namespace ballrig
