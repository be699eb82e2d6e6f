#include "lessons/roll/model/trail_follower.h"

#include <algorithm>
#include <utility>

#include "lessons/roll/roll_keys.h"

namespace ballrig {

namespace {

/// The longest gap between waypoints in a chase, which bounds each frame's work while the pointer is still.
constexpr double kBetweenStopsS = 0.1;

std::vector<TimedPoint> waypointsOf(const DragInput& drag, double timeS, bool chasing) {
  std::vector<TimedPoint> points;
  const auto add = [&](const TimedPoint& to) {
    while (chasing && !points.empty() && points.back().timeS + kBetweenStopsS < to.timeS) {
      const TimedPoint from = points.back();
      points.push_back(
          {from.timeS + kBetweenStopsS,
           from.position + (to.position - from.position) * (kBetweenStopsS / (to.timeS - from.timeS))});
    }
    points.push_back(to);
  };
  for (const TimedPoint& point : drag.points)
    add({std::min(drag.startS + point.timeS, timeS), point.position});
  if (timeS > points.back().timeS) add({timeS, points.back().position});
  return points;
}

}  // namespace

TrailFollower::Stop TrailFollower::next(const Stop& last, const TimedPoint& point, bool chasing) const {
  if (!chasing) return {point, route_.dragged(last.pose, point.position, point.timeS)};
  Stop stop{point, last.pose, last.velocityMPerS};
  if (point.timeS - last.point.timeS < 2 * kSameTimeS) return stop;

  Driver driver = route_.driver().value();
  driver.targetM =
      Track({{last.point.timeS, last.point.position, Interpolation::Linear}, {point.timeS, point.position}});
  StepBudget budget("error.driver_budget", roll_keys::kDriver);
  const DrivenPath path =
      drive(driver, {last.point.timeS, last.pose.place, last.velocityMPerS}, point.timeS, budget);
  for (const Bounce& bounce : path.bounces)
    stop.pose = route_.dragged(stop.pose, bounce.placeM, bounce.timeS);
  stop.pose = route_.dragged(stop.pose, path.last.placeM, point.timeS);
  stop.velocityMPerS = path.last.velocityMPerS;
  return stop;
}

glm::dvec3 TrailFollower::follow(const DragInput& drag, RollInstant& instant) const {
  const bool chasing = route_.driver() && drag.parameter == roll_keys::kPosition;
  const std::vector<TimedPoint> points = waypointsOf(drag, instant.timeS, chasing);
  const std::scoped_lock lock(mutex_);
  if (std::exchange(chased_, chasing) != chasing) stops_.clear();
  const auto same = [](const Stop& stop, const TimedPoint& point) {
    return stop.point.timeS == point.timeS && stop.point.position == point.position;
  };
  stops_.erase(std::ranges::mismatch(stops_, points, same).in1, stops_.end());
  if (stops_.empty()) stops_.push_back({points.front(), instant.pose, route_.velocityAt(drag.startS)});
  while (stops_.size() < points.size()) stops_.push_back(next(stops_.back(), points[stops_.size()], chasing));

  for (const Stop& stop : stops_) {
    if (instant.trail.empty() || instant.trail.back() != stop.pose.place)
      instant.trail.push_back(stop.pose.place);
    if (chasing) instant.targetTrail.push_back(stop.point.position);
  }
  const std::size_t tip = (chasing ? stops_.size() : drag.points.size()) - 1;
  instant.dragStep =
      route_.dragStep(stops_[tip == 0 ? 0 : tip - 1].pose, stops_[tip].pose.place, stops_[tip].point.timeS);
  instant.pose = route_.withContacts(stops_.back().pose);
  return chasing ? stops_.back().velocityMPerS : velocityAtTip(drag.points);
}

}  // namespace ballrig
