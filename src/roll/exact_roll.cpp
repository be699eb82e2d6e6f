#include "roll/exact_roll.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "roll/rotation.h"
#include "roll/two_methods.h"

namespace ballrig {

namespace {

// Between two keys the velocity v and the radius r are polynomials, so r·dq/dt = ½·(up × v)·q gives each term
// of q's Taylor series from the three before it. A step adds terms until they are negligible. These bounds
// and kTurnPerStepRad keep the series short, and free of cancellation.
constexpr double kRadiusChangePerStep = 0.25;
constexpr double kNegligible = 1e-16;
constexpr int kMostTerms = 160;

/// A cubic's coefficients c1 to c3, in radii.
using Terms = std::array<glm::dvec3, 3>;

Terms termsOf(const Cubic& curve, double radiusM) {
  return {curve.c1 / radiusM, curve.c2 / radiusM, curve.c3 / radiusM};
}

/// A fraction of the interval over which the terms' magnitudes sum to at most `bound`.
double fractionWithin(const Terms& terms, double bound) {
  const double a = glm::length(terms[0]);
  const double b = glm::length(terms[1]);
  const double c = glm::length(terms[2]);
  double fraction = a > bound ? 0.95 * bound / a : 1;
  while (fraction * (a + fraction * (b + fraction * c)) > bound) fraction *= 0.8;
  return fraction;
}

/// The coefficients of up × dp/ds, which is the angular velocity times the radius.
Terms spinOf(const Terms& travel) {
  return {glm::cross(kUp, travel[0]), 2.0 * glm::cross(kUp, travel[1]), 3.0 * glm::cross(kUp, travel[2])};
}

/// Rotations about a fixed axis commute, so only up × v / r needs integrating.
glm::dquat straightTurn(const Terms& spin, const Terms& growth) {
  Terms recent{glm::dvec3(0), glm::dvec3(0), glm::dvec3(0)};
  const double scale = glm::length(spin[0]) + glm::length(spin[1]) + glm::length(spin[2]);
  glm::dvec3 turnRad(0);
  for (std::size_t n = 0; n < kMostTerms; ++n) {
    const glm::dvec3 term = (n < spin.size() ? spin[n] : glm::dvec3(0)) - growth[0].x * recent[0] -
                            growth[1].x * recent[1] - growth[2].x * recent[2];
    recent = {term, recent[0], recent[1]};
    turnRad += term / static_cast<double>(n + 1);
    const double size = glm::length(recent[0]) + glm::length(recent[1]) + glm::length(recent[2]);
    if (n >= spin.size() && size <= kNegligible * scale) break;
  }
  return fromRotationVector(turnRad);
}

/// The quaternion product (0, v)·q, for a horizontal `v`.
glm::dquat levelProduct(const glm::dvec3& v, const glm::dquat& q) {
  return {-v.x * q.x - v.y * q.y, v.x * q.w + v.y * q.z, v.y * q.w - v.x * q.z, v.x * q.y - v.y * q.x};
}

glm::dquat curvedTurn(const Terms& spin, const Terms& growth) {
  const glm::dquat zero(0, 0, 0, 0);
  std::array recent{kNoRotation, zero, zero};
  glm::dquat turn = kNoRotation;
  for (int n = 0, quiet = 0; n < kMostTerms && quiet < 3; ++n) {
    glm::dquat term = zero;
    for (std::size_t j = 0; j < recent.size(); ++j) {
      term +=
          levelProduct(spin[j], recent[j]) * 0.5 - recent[j] * (growth[j].x * (n - static_cast<double>(j)));
    }
    term *= 1.0 / (n + 1);
    recent = {term, recent[0], recent[1]};
    turn += term;
    quiet = glm::dot(term, term) < kNegligible * kNegligible ? quiet + 1 : 0;
  }
  return turn;
}

}  // namespace

glm::dvec3 slipVelocity(const glm::dvec3& velocityMPerS, const glm::dvec3& omegaRadPerS, double radiusM) {
  return velocityMPerS + glm::cross(omegaRadPerS, -radiusM * kUp);
}

std::optional<RollState> stepRoll(const Span& position, const Span& radius, const RollState& state,
                                  double untilS) {
  const double fromS = state.timeS;
  if (position.holds()) return RollState{std::min(untilS, position.endS), state.floorFromBall};
  const double radiusM = radius.valueAt(fromS).x;
  const bool straight = position.curve.isStraight();

  double toS = std::min({untilS, position.endS, radius.endS});
  const auto travel = [&] { return termsOf(position.between(fromS, toS), radiusM); };
  const auto growth = [&] { return termsOf(radius.between(fromS, toS), radiusM); };
  const double fraction = std::min(fractionWithin(growth(), kRadiusChangePerStep),
                                   straight ? 1.0 : fractionWithin(travel(), kTurnPerStepRad));
  if (fraction < 1) toS = fromS + fraction * (toS - fromS);
  if (!(toS > fromS)) return std::nullopt;

  if (straight && radius.holds()) {
    const Terms radii = travel();
    return RollState{toS, rollStep(state.floorFromBall, radii[0] + radii[1] + radii[2], 1)};
  }
  const Terms spin = spinOf(travel());
  const glm::dquat turn = straight ? straightTurn(spin, growth()) : curvedTurn(spin, growth());
  return RollState{toS, glm::normalize(turn * state.floorFromBall)};
}

glm::dquat rollAlong(const glm::dquat& floorFromBall, const Cubic& pathM, const Cubic& radiusM) {
  if (!(radiusM.bounds().low.x > 0)) throw std::domain_error("rollAlong: the radius must stay above zero");
  RollState state{0, floorFromBall};
  while (state.timeS < 1) {
    const auto next = stepRoll({0, 1, pathM}, {0, 1, radiusM}, state, 1);
    if (!next) throw std::domain_error("rollAlong: the path is too long for the radius");
    state = *next;
  }
  return state.floorFromBall;
}

}  // namespace ballrig
