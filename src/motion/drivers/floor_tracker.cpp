#include "motion/drivers/floor_tracker.h"

#include <algorithm>

namespace ballrig {

namespace {

/// The shortest step when searching for a change of contact, in radii.
constexpr double kShortestSearch = 1e-5;

double riseOn(const ProposedStep& step, const Contact& contact, const DriverState& state) {
  return step.support.riseMPerS(contact, state.timeS, state.velocityMPerS);
}

}  // namespace

std::optional<double> FloorTracker::takeover(const ProposedStep& step, const Contact& is,
                                             const Contact& before, const Contact& after) {
  const BallSupport& support = step.support;
  const Contact& was = support.floorContacts().front();
  const double slackM = support.touchM() / 8;
  if (!step.divisible || after.centreM.z <= is.centreM.z + slackM ||
      std::ranges::count(support.floorContacts(), before.spot, &Contact::spot) > 0)
    return std::nullopt;
  const double lengthS = step.to.timeS - step.from.timeS;
  const auto gap = [&](const Contact& held, const Contact& other, const DriverState& state) {
    return std::pair(unitAxis(0) * (held.centreM.z - other.centreM.z),
                     unitAxis(0) * (riseOn(step, held, state) - riseOn(step, other, state)) * lengthS);
  };
  const auto first = gap(was, before, step.from);
  const auto last = gap(is, after, step.to);
  return closing(Cubic::hermite(first.first, first.second, last.first, last.second), slackM);
}

/// Caps the kinetic energy, since a contact detected late would lift the ball and so add energy.
void FloorTracker::clampEnergy(const ProposedStep& step, const Contact& was) const {
  if (step.support.radiusM().curve.reach() > 0 ||
      law_.floorRotationDeg.spanAt(step.from.timeS).curve.reach() > 0)
    return;
  const glm::dvec3 gravity = law_.gravityAt(step.from.timeS);
  const double before =
      Coasting::kineticEnergy({glm::dvec2(step.from.velocityMPerS), riseOn(step, was, step.from)},
                              step.support.inertia().at(step.from.timeS));
  const double allowed = before + glm::dot(gravity, contacts_.front().centreM - was.centreM);
  const double kinetic =
      Coasting::kineticEnergy(step.to.velocityMPerS, step.support.inertia().at(step.to.timeS));
  if (kinetic > std::max(allowed, 0.0) + glm::length(gravity) * step.support.touchM())
    step.to.velocityMPerS *= std::sqrt(std::max(allowed, 0.0) / kinetic);
}

std::optional<double> FloorTracker::follow(const ProposedStep& step) {
  const BallSupport& support = step.support;
  const DriverState& from = step.from;
  DriverState& to = step.to;
  const Footprint under = support.footprintAt(to.timeS, to.positionM);
  const Contact& was = support.floorContacts().front();
  const Contact is = under.follow(was);
  const double travel = (glm::distance(to.positionM, from.positionM) +
                         support.radiusM().between(from.timeS, to.timeS).reach()) /
                        support.radiusM().valueAt(to.timeS).x;
  const bool searching = step.divisible && travel > kShortestSearch;
  // Across the tip of a pit, or a crease too shallow for two contacts, a single contact jumps to a new
  // position.
  const bool jumped = glm::distance(is.spot, was.spot) > kContactJump + 2 * travel;
  if (jumped && searching) return 0.4;

  Contacts contacts{is};
  for (const Contact& before : contacts_) {
    if (before.spot == was.spot) continue;
    contacts.push_back(under.follow(before));
    if (const auto fraction = takeover(step, is, before, contacts.back())) return std::max(*fraction, 1e-3);
  }
  contacts = under.sortedAndPruned(std::move(contacts));

  unscanned_ += changeBetween(was, is, travel);
  if (unscanned_ > kBetweenScans) {
    const Contacts scanned = under.scan();
    if (const auto missed = searching ? under.missedContact(contacts, scanned) : std::nullopt) {
      // Add the missed contact, so that the retry finds the time at which it takes over.
      const Contact earlier = support.footprintAt(from.timeS, from.positionM).follow(*missed);
      if (earlier.centreM.z < was.centreM.z) contacts_.push_back(earlier);
      return 0.5;
    }
    contacts.insert(contacts.end(), scanned.begin(), scanned.end());
    contacts = under.sortedAndPruned(std::move(contacts));
    unscanned_ = 0;
  }
  if (under.crossesCliff(was, contacts.front(), travel)) {
    if (!searching) refuseAsSteep(contacts.front().normal.z < was.normal.z ? contacts.front() : was);
    unscanned_ = 1;
    return 0.5;
  }

  contacts_ = std::move(contacts);
  const Contact& top = contacts_.front();
  to.velocityMPerS.z = jumped ? riseOn(step, was, from) : riseOn(step, is, to);
  // A change of contact inside a step is also an inelastic impact.
  if (jumped || top.centreM.z > is.centreM.z + support.touchM())
    to.velocityMPerS += top.normal * (top.normal.z * (riseOn(step, top, to) - to.velocityMPerS.z));
  clampEnergy(step, was);
  return std::nullopt;
}

}  // namespace ballrig
