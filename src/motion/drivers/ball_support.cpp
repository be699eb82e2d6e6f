#include "motion/drivers/ball_support.h"

#include <algorithm>

namespace ballrig {

namespace {

/// More simultaneous constraints add nothing, as where many walls end at one point.
constexpr std::size_t kMostWalls = 6;
constexpr std::size_t kMostContacts = 4;
/// A ball wedged in a corner would otherwise reflect endlessly within one instant.
constexpr int kMostReflections = 40;

glm::dvec3 level(const glm::dvec3& v) {
  return {v.x, v.y, 0};
}

double excess(const LinearConstraint& bound, const glm::dvec3& x) {
  return glm::dot(bound.normal, x) - bound.least;
}

/// A ball that grows between two walls cannot meet both bounds; it is then only stopped from approaching.
glm::dvec3 allowed(const glm::dvec3& wanted, std::vector<LinearConstraint> bounds) {
  if (const auto nearest = nearestAllowed(wanted, bounds)) return *nearest;
  for (LinearConstraint& bound : bounds) bound.least = 0;
  return nearestAllowed(wanted, bounds).value_or(glm::dvec3(0));
}

}  // namespace

BallSupport::BallSupport(const Driver& driver, const DriverState& state, const Contacts& contacts,
                         StepBudget& budget)
    : driver_(driver), budget_(budget), start_(state), radiusM_(driver.radiusM.spanAt(state.timeS)) {
  const double radiusM = radiusM_.valueAt(state.timeS).x;
  const double roundingM =
      1e-14 * (glm::length(state.positionM) + glm::length(state.velocityMPerS) * state.timeS);
  touchM_ = 1e-6 * radiusM + 64 * roundingM;
  for (const Contact& contact : contacts) {
    if (contact.centreM.z >= contacts.front().centreM.z - touchM_ && contacts_.size() < kMostContacts)
      contacts_.push_back(contact);
  }
  for (const Wall& wall : driver.walls) {
    if (sideOf(wall, state.positionM).distanceM <= radiusM + touchM_ && walls_.size() < kMostWalls)
      walls_.push_back(&wall);
  }
  for (const Wall* wall : walls_) touchedNormals_.push_back(sideOf(*wall, state.positionM).normal);
}

bool BallSupport::leansOn(const Wall& wall) const {
  return std::ranges::count(walls_, &wall) > 0;
}

Footprint BallSupport::footprintAt(double timeS, const glm::dvec3& positionM) const {
  return {std::get<Coasting>(driver_.law).floor, positionM, {glm::dvec3(radiusM_.valueAt(timeS).x)}, budget_};
}

double BallSupport::riseMPerS(const Contact& contact, double timeS, const glm::dvec3& velocityMPerS) const {
  if (contact.normal.z < 1e-3) refuseAsSteep(contact);
  return (radiusM_.rateAt(timeS).x - glm::dot(contact.normal, level(velocityMPerS))) / contact.normal.z;
}

glm::dvec3 BallSupport::wanted(double timeS, const glm::dvec3& positionM,
                               const glm::dvec3& velocityMPerS) const {
  if (const auto* coasting = std::get_if<Coasting>(&driver_.law))
    return coasting->acceleration(timeS, velocityMPerS, inertia_.at(timeS)) -
           inertia_.ratePerS / (2 * inertia_.at(timeS)) * velocityMPerS;
  const glm::dvec3 toTargetM = driver_.targetM.valueAt(timeS) - positionM;
  if (const auto* spring = std::get_if<Spring>(&driver_.law))
    return spring->acceleration(toTargetM, velocityMPerS);
  return std::get<Follower>(driver_.law).acceleration(toTargetM, velocityMPerS);
}

std::vector<LinearConstraint> BallSupport::velocityBounds() const {
  const double growthMPerS = radiusM_.rateAt(start_.timeS).x;
  std::vector<LinearConstraint> bounds;
  if (contacts_.empty()) bounds.push_back({kUp, 0, true});
  for (const Contact& contact : contacts_) bounds.push_back({contact.normal, growthMPerS, true});
  for (const Wall* wall : walls_) bounds.push_back({sideOf(*wall, start_.positionM).normal, growthMPerS});
  return bounds;
}

double BallSupport::liftMPerS2(const Contact& here, double timeS, const glm::dvec3& velocityMPerS) const {
  const double radiusS = radiusM_.valueAt(timeS).x / (glm::length(level(velocityMPerS)) + 1e-9);
  double stepS = (here.sharp ? 1e-3 : 3e-4) * std::min(3.0, radiusS * here.normal.z * here.normal.z);
  const double rise = riseMPerS(here, timeS, velocityMPerS);
  // Finite differences from each side on which the contact persists; retry with a smaller step if needed.
  for (int tries = 0; tries < 3; ++tries, stepS /= 10) {
    double sum = 0;
    int sides = 0;
    for (const double laterS : {stepS, -stepS}) {
      const Contact there = footprintAt(timeS + laterS, here.centreM + laterS * velocityMPerS).follow(here);
      if (glm::distance(there.spot, here.spot) > kContactJump) continue;
      sum += 2 * (there.centreM.z - here.centreM.z - rise * laterS) / (stepS * stepS);
      ++sides;
    }
    if (sides == 2 || (sides == 1 && tries > 0)) return sum / sides;
  }
  return 0;
}

std::vector<LinearConstraint> BallSupport::accelerationBounds(double timeS, const glm::dvec3& positionM,
                                                              glm::dvec3& velocityMPerS) const {
  std::vector<LinearConstraint> bounds;
  if (contacts_.empty()) bounds.push_back({kUp, 0, true});
  for (const Contact& earlier : contacts_) {
    const Contact here = footprintAt(timeS, positionM).follow(earlier);
    if (bounds.empty()) velocityMPerS.z = riseMPerS(here, timeS, velocityMPerS);
    bounds.push_back({here.normal, here.normal.z * liftMPerS2(here, timeS, velocityMPerS), true});
  }
  for (const Wall* wall : walls_) {
    const WallSide side = sideOf(*wall, positionM);
    const double round = glm::cross(side.normal, velocityMPerS).z;
    const double growth = (radiusM_.rateAt(timeS + 1).x - radiusM_.rateAt(timeS - 1).x) / 2;
    bounds.push_back({side.normal, growth - (side.byEnd ? round * round / side.distanceM : 0)});
  }
  return bounds;
}

glm::dvec3 BallSupport::acceleration(double timeS, const glm::dvec3& positionM,
                                     const glm::dvec3& velocityMPerS) const {
  if (contacts_.empty() && walls_.empty()) return level(wanted(timeS, positionM, velocityMPerS));
  glm::dvec3 rising = velocityMPerS;
  std::vector<LinearConstraint> bounds = accelerationBounds(timeS, positionM, rising);
  const glm::dvec3 acceleration = level(allowed(wanted(timeS, positionM, rising), bounds));
  if (!std::holds_alternative<Follower>(driver_.law) || walls_.size() != 1 || radiusM_.curve.reach() == 0)
    return acceleration;
  // A growing ball is pushed off the wall. Adjust its motion along the wall to keep its speed.
  const glm::dvec3 along = glm::cross(kUp, bounds.back().normal);
  const double alongMPerS = glm::dot(along, velocityMPerS);
  const double leastMPerS = 0.05 * glm::length(velocityMPerS);
  if (std::abs(alongMPerS) <= leastMPerS) return acceleration - along * glm::dot(along, acceleration);
  return acceleration - along * (glm::dot(acceleration, velocityMPerS) / alongMPerS);
}

std::optional<glm::dvec3> BallSupport::pushedFollower(const glm::dvec3& velocityMPerS) const {
  const auto* follower = std::get_if<Follower>(&driver_.law);
  const double growthMPerS = radiusM_.rateAt(start_.timeS).x;
  if (follower == nullptr || touchedNormals_.empty() || growthMPerS == 0) return std::nullopt;
  const double speedMPerS = follower->speedMPerS;
  const glm::dvec3 normal = std::ranges::min(
      touchedNormals_, {}, [&](const glm::dvec3& one) { return glm::dot(one, velocityMPerS); });
  const glm::dvec3 along = glm::cross(kUp, normal);
  const double offMPerS =
      std::max(std::clamp(glm::dot(normal, velocityMPerS), -speedMPerS, speedMPerS), growthMPerS);
  const double alongMPerS = std::sqrt(std::max(speedMPerS * speedMPerS - offMPerS * offMPerS, 0.0));
  std::vector<LinearConstraint> bounds{{kUp, 0, true}};
  for (const glm::dvec3& one : touchedNormals_) bounds.push_back({one, growthMPerS});
  return allowed(offMPerS * normal + std::copysign(alongMPerS, glm::dot(along, velocityMPerS)) * along,
                 bounds);
}

glm::dvec3 BallSupport::afterImpacts(glm::dvec3 velocityMPerS, std::vector<Bounce>& bounces) const {
  const std::vector<LinearConstraint> bounds = velocityBounds();
  const auto floor = std::span(bounds).first(bounds.size() - walls_.size());
  const auto walls = std::span(bounds).last(walls_.size());
  for (int i = 0; i < kMostReflections && !walls.empty(); ++i) {
    const auto hit = std::ranges::min_element(
        walls, {}, [&](const LinearConstraint& wall) { return excess(wall, velocityMPerS); });
    const double impactMPerS = -excess(*hit, velocityMPerS);
    // The impulse is tangent to the floor, since on a slope a horizontal one would lift the ball off.
    const glm::dvec3 way = hit->normal - floor.front().normal * glm::dot(floor.front().normal, hit->normal);
    if (impactMPerS <= 1e-9 * glm::length(velocityMPerS) || glm::length(way) < 1e-6) break;
    const double kept = std::holds_alternative<Follower>(driver_.law)
                            ? 1
                            : walls_[static_cast<std::size_t>(hit - walls.begin())]->bounce;
    const glm::dvec3 before = velocityMPerS;
    velocityMPerS += way * ((1 + kept) * impactMPerS / glm::dot(way, way));
    if (impactMPerS > 0.02 * radiusM_.valueAt(start_.timeS).x && i < 3)
      bounces.push_back({start_.timeS, start_.positionM, hit->normal, before, velocityMPerS, kept});
  }
  // Floor impacts are inelastic: on meeting another slope, the ball loses its velocity into that slope.
  return allowed(velocityMPerS, bounds);
}

glm::dvec3 BallSupport::settle(std::vector<Bounce>& bounces) {
  glm::dvec3 velocity = start_.velocityMPerS;
  if (walls_.empty() && contacts_.size() < 2) return velocity;
  // The ball arrived on the contact whose vertical velocity best matches its own.
  for (const Contact& contact : contacts_) {
    const double rise = riseMPerS(contact, start_.timeS, velocity);
    velocity.z = &contact == &contacts_.front() || std::abs(rise - start_.velocityMPerS.z) <
                                                       std::abs(velocity.z - start_.velocityMPerS.z)
                     ? rise
                     : velocity.z;
  }
  velocity = afterImpacts(velocity, bounces);

  // Ever smaller bounces would never end, so one too small to open a gap counts as resting contact.
  const glm::dvec3 pull = wanted(start_.timeS, start_.positionM, velocity);
  const double hopMPerS = std::sqrt(2 * glm::length(pull) * touchM_) +
                          1e-5 * glm::length(velocity) * (contacts_.empty() ? 1e-4 : 1);
  const double growthMPerS = radiusM_.rateAt(start_.timeS).x;
  const auto leaves = [&](const glm::dvec3& normal) {
    return glm::dot(normal, velocity) - growthMPerS > hopMPerS;
  };
  std::erase_if(walls_, [&](const Wall* wall) { return leaves(sideOf(*wall, start_.positionM).normal); });
  const auto left = [&](const Contact& contact) { return leaves(contact.normal); };
  if (!std::ranges::all_of(contacts_, left)) std::erase_if(contacts_, left);

  glm::dvec3 rising = velocity;
  const std::vector<LinearConstraint> pushes = accelerationBounds(start_.timeS, start_.positionM, rising);
  const glm::dvec3 acceleration = allowed(pull, pushes);
  std::vector<LinearConstraint> bounds = velocityBounds();
  std::vector<glm::dvec3> bearing;
  for (std::size_t i = 0; i < pushes.size(); ++i) {
    if (glm::length(pull) == 0 || excess(pushes[i], acceleration) > 1e-10 * glm::length(pull)) continue;
    bounds.push_back({-bounds[i].normal, -bounds[i].least});
    if (i < contacts_.size()) bearing.push_back(contacts_[i].normal);
  }
  if (bearing.size() > 1) inertia_ = {Coasting::grooveInertia(bearing[0], bearing[1]), start_.timeS};
  return level(nearestAllowed(velocity, bounds).value_or(velocity));
}

}  // namespace ballrig
