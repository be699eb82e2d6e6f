#include "motion/surfaces/footprint.h"

#include <algorithm>
#include <array>

#include "math/placement.h"

namespace ballrig {

namespace {

constexpr int kLatticeReach = 12;
constexpr int kRimSpots = 48;
constexpr std::size_t kMostFootprintContacts = 10;
/// In units of sizeM(). A contact this far below the highest cannot support the ball before the next scan.
constexpr double kWorthKeeping = 0.25;
constexpr double kCliff = 0.02;
constexpr double kSameSpot = 2e-3;
constexpr double kNowhere = -1e30;

double depthAt(const glm::dvec2& spot) {
  return std::sqrt(1 - glm::dot(spot, spot));
}

bool inside(const glm::dvec2& spot) {
  return glm::dot(spot, spot) < 1;
}

bool among(const Contact& contact, const Contacts& others) {
  return std::ranges::any_of(
      others, [&](const Contact& other) { return glm::distance(other.spot, contact.spot) < kSameSpot; });
}

/// A Newton step towards a maximum, along each eigenvector of the Hessian. The step is capped, and goes
/// uphill where the function is not concave. It is zero where flat to within `noise`, as around a pit.
glm::dvec2 stepUphill(const glm::dvec2& gradient, const glm::dmat2& hessian, double noise) {
  constexpr double kLongest = 0.15;
  const glm::dvec2 axis = principalAxis(hessian);
  glm::dvec2 step(0);
  for (const glm::dvec2& way : {axis, turnedLeft(axis)}) {
    const double rise = glm::dot(gradient, way);
    const double curvature = glm::dot(way, hessian * way);
    if (std::abs(rise) < noise && std::abs(curvature) < 1e6 * noise) continue;
    step +=
        way * (std::abs(rise) < -curvature * kLongest ? -rise / curvature : std::copysign(kLongest, rise));
  }
  return step;
}

/// Applies `step` in polar coordinates, since in a pit the near-contacts form a ring around the centre.
glm::dvec2 moved(const glm::dvec2& spot, const glm::dvec2& step) {
  const double squared = glm::dot(spot, spot);
  if (squared < 4 * glm::dot(step, step) || squared == 0) return spot + step;
  const double turnRad = glm::dot(step, turnedLeft(spot)) / squared;
  return (1 + glm::dot(step, spot) / squared) *
         (std::cos(turnRad) * spot + std::sin(turnRad) * turnedLeft(spot));
}

}  // namespace

void refuseAsSteep(const Contact& contact) {
  const glm::dvec3 shownM = glm::round(contact.pointM * 1e4) / 1e4 + 0.0;
  throw InputError({"error.surface_steep", {shownM.x, shownM.y}}, {.key = HeightField::kSceneKey});
}

Footprint::Footprint(const HeightField& floor, const glm::dvec2& centreM, const Ellipsoid& ball,
                     StepBudget& budget)
    : floor_(floor),
      budget_(budget),
      centreM_(centreM),
      sizeM_(ball.sizeM()),
      ballFromSphere_(lowerTriangularFactor(scaledAxes(ball.floorFromBall, ball.semiAxesM))) {}

double Footprint::floorAt(const glm::dvec2& spot) const {
  budget_.spend(floor_.cost());
  return floor_.heightM(centreM_ + glm::dmat2(ballFromSphere_) * spot);
}

double Footprint::liftAt(const glm::dvec2& spot) const {
  return inside(spot) ? floorAt(spot) - (ballFromSphere_ * glm::dvec3(spot, -depthAt(spot))).z : kNowhere;
}

Contact Footprint::contactAt(const Peak& peak, bool sharp) const {
  const glm::dvec3 onSphere(peak.position, -depthAt(peak.position));
  const glm::dvec3 centreM(centreM_, peak.value);
  return {centreM + ballFromSphere_ * onSphere, centreM,
          -glm::normalize(onSphere * glm::inverse(ballFromSphere_)), peak.position, sharp};
}

std::optional<Peak> Footprint::smoothPeak(glm::dvec2 spot) const {
  constexpr int kMostSteps = 30;
  const glm::dvec3 rises = glm::transpose(ballFromSphere_)[2];
  double liftM = liftAt(spot);
  // Far from the origin, rounding error calls for a larger finite-difference step.
  const double magnitudeM = sizeM_ + glm::length(centreM_) + std::abs(liftM);
  const double d = std::clamp(1e-6 * std::sqrt(magnitudeM / sizeM_), 1e-5, 1e-2);
  for (int i = 0, setbacks = 0; i < kMostSteps; ++i) {
    const double depth = depthAt(spot);
    const double hereM = liftM + glm::dot(rises, glm::dvec3(spot, -depth));
    const glm::dvec3 ahead =
        glm::dvec3(floorAt(spot + glm::dvec2(d, 0)), floorAt(spot + glm::dvec2(0, d)), floorAt(spot + d)) -
        hereM;
    const glm::dvec3 behind =
        glm::dvec3(floorAt(spot - glm::dvec2(d, 0)), floorAt(spot - glm::dvec2(0, d)), floorAt(spot - d)) -
        hereM;
    const glm::dvec3 bends = (ahead + behind) / (d * d);
    if (glm::length(bends) * d > 0.02 * sizeM_) break;
    const double twist = (bends.z - bends.x - bends.y) / 2;

    glm::dvec2 step =
        stepUphill(glm::dvec2(ahead - behind) / (2 * d) - glm::dvec2(rises) - spot * (rises.z / depth),
                   glm::dmat2(bends.x, twist, twist, bends.y) -
                       (glm::dmat2(1) + glm::outerProduct(spot, spot) / (depth * depth)) * (rises.z / depth),
                   1e-15 * magnitudeM / d);
    if (glm::length(step) < 1e-6 * depth * depth) return Peak{spot + step, liftAt(spot + step)};
    const double leastM = liftM - 1e-14 * magnitudeM;
    while ((liftM = liftAt(moved(spot, step))) < leastM) {
      if (++setbacks == kMostSteps) return std::nullopt;
      step /= 2;
    }
    spot = moved(spot, step);
  }
  return std::nullopt;
}

Contact Footprint::climb(glm::dvec2 spot, bool sharp) const {
  if (const auto peak = sharp ? std::nullopt : smoothPeak(spot)) return contactAt(*peak, false);
  const double baseM = liftAt(spot);
  spot =
      maximiseNonSmooth([&](const glm::dvec2& position) { return (liftAt(position) - baseM) / sizeM_; }, spot)
          .position;
  const auto polished = smoothPeak(spot);
  return contactAt(polished.value_or(Peak{spot, liftAt(spot)}), !polished);
}

Contact Footprint::follow(const Contact& earlier) const {
  if (floor_.isLevel()) return scan().front();
  // A contact on a smooth floor moves with the ball; a contact on an edge stays at the edge.
  const glm::dvec2 behind =
      glm::inverse(glm::dmat2(ballFromSphere_)) * (glm::dvec2(earlier.pointM) - centreM_);
  return climb(earlier.sharp && liftAt(behind) > liftAt(earlier.spot) ? behind : earlier.spot, earlier.sharp);
}

Contacts Footprint::follow(std::span<const Contact> earlier) const {
  Contacts contacts;
  for (const Contact& contact : earlier) contacts.push_back(follow(contact));
  return sortedAndPruned(std::move(contacts));
}

Contacts Footprint::sortedAndPruned(Contacts contacts) const {
  std::ranges::sort(contacts, std::greater(), [](const Contact& contact) { return contact.centreM.z; });
  Contacts kept;
  for (const Contact& contact : contacts) {
    if (kept.size() == kMostFootprintContacts ||
        contact.centreM.z < contacts.front().centreM.z - kWorthKeeping * sizeM_)
      break;
    if (!among(contact, kept)) kept.push_back(contact);
  }
  return kept;
}

std::optional<Contact> Footprint::missedContact(const Contacts& known, const Contacts& scanned) const {
  for (const Contact& contact : scanned) {
    const double aboveM = contact.centreM.z - known.front().centreM.z;
    // In a pit the ball touches along a whole ring, and two contacts are enough to represent it.
    const bool highEnough = aboveM > (known.size() > 1 ? 1e-7 : -1e-5) * sizeM_;
    if (highEnough && !among(contact, known)) return contact;
  }
  return std::nullopt;
}

std::vector<Peak> Footprint::latticePeaks(const glm::dvec2& middle, double reach) const {
  // The lattice has a border, so that each point has all its neighbours.
  constexpr int kSide = 2 * kLatticeReach + 3;
  const auto spotOf = [&](int index) {
    return middle +
           glm::dvec2(glm::ivec2(index % kSide, index / kSide) - kSide / 2) * (reach / (kLatticeReach + 0.2));
  };
  std::array<double, std::size_t{kSide} * kSide> liftsM{};
  liftsM.fill(kNowhere);
  const auto lift = [&](int index) -> double& { return liftsM[static_cast<std::size_t>(index)]; };
  for (int i = 0; i < kSide * kSide; ++i) {
    if (glm::distance(spotOf(i), middle) < reach) lift(i) = liftAt(spotOf(i));
  }
  std::vector<Peak> peaks;
  for (int i = 0; i < kSide * kSide; ++i) {
    const auto tops = [&](int away) { return lift(i) >= lift(i + away) && lift(i) > lift(i - away); };
    if (lift(i) > kNowhere && tops(1) && tops(kSide - 1) && tops(kSide) && tops(kSide + 1))
      peaks.push_back({spotOf(i), lift(i)});
  }
  return peaks;
}

void Footprint::climbAll(std::vector<Peak> peaks, double apart, Contacts& contacts) const {
  std::ranges::sort(peaks, std::greater(), &Peak::value);
  std::vector<glm::dvec2> tried;
  for (const Peak& peak : peaks) {
    if (tried.size() == kMostFootprintContacts || peak.value < peaks.front().value - kWorthKeeping * sizeM_)
      break;
    // A diagonal ridge gives a row of lattice peaks, which all converge to one contact.
    if (std::ranges::any_of(
            tried, [&](const glm::dvec2& spot) { return glm::distance(spot, peak.position) < apart; }) &&
        contacts.back().sharp)
      continue;
    tried.push_back(peak.position);
    contacts.push_back(climb(peak.position, false));
  }
  contacts = sortedAndPruned(std::move(contacts));
}

bool Footprint::hasFineDetail(const glm::dvec2& spot) const {
  constexpr double kNear = 0.015;
  constexpr double kFar = 0.12;
  const double hereM = floorAt(spot);
  return std::ranges::any_of(std::array{glm::dvec2(1, 0), glm::dvec2(0, 1)}, [&](const glm::dvec2& way) {
    if (!inside(spot + kFar * way) || !inside(spot - kFar * way)) return false;
    const auto bend = [&](double aside) {
      return (floorAt(spot + aside * way) + floorAt(spot - aside * way) - 2 * hereM) / (aside * aside);
    };
    return std::abs(bend(kNear) - bend(kFar)) > 0.1 * sizeM_;
  });
}

bool Footprint::crossesCliff(const Contact& from, const Contact& to, double travel) const {
  const double upright = std::min(from.normal.z, to.normal.z);
  return upright < 0.3 && std::abs(to.centreM.z - from.centreM.z) > (kCliff + 2 * travel / upright) * sizeM_;
}

Contacts Footprint::scan() const {
  if (floor_.isLevel()) {
    const glm::dvec3 rises = glm::transpose(ballFromSphere_)[2];
    return {contactAt({-glm::normalize(rises), floor_.heightM(centreM_) + glm::length(rises)}, false)};
  }
  // The ball meets a step in the floor at the footprint's rim, outside the lattice.
  Peak rim{{0, 0}, kNowhere};
  for (int i = 0; i < kRimSpots; ++i) {
    const glm::dvec2 spot =
        0.999 * glm::dvec2(std::cos(2 * kPi * i / kRimSpots), std::sin(2 * kPi * i / kRimSpots));
    if (const double liftM = liftAt(spot); liftM > rim.value) rim = {spot, liftM};
  }
  std::vector<Peak> peaks = latticePeaks({0, 0}, 1);
  peaks.push_back(rim);

  Contacts contacts;
  climbAll(peaks, 0.17, contacts);
  if (hasFineDetail(contacts[0].spot))
    climbAll(latticePeaks(contacts[0].spot, 0.3), contacts[0].sharp ? 0.17 : 0.04, contacts);
  return contacts;
}

}  // namespace ballrig
