#include <algorithm>
#include <array>

#include "motion/drivers/floor_tracker.h"

namespace ballrig {

namespace {

/// The negative gradient of the potential energy per kilogram, in x and y.
glm::dvec2 pullOn(const Contact& contact, const glm::dvec3& gravity) {
  return gravity - contact.normal * (gravity.z / contact.normal.z);
}

glm::dvec2 pullAt(const Pit& pit, const glm::dvec3& positionM) {
  return pullOn(pit.support.footprintAt(pit.ball.timeS, positionM).scan().front(), pit.gravityMPerS2);
}

}  // namespace

bool Pit::holdsBall() const {
  constexpr std::size_t kProbes = 6;
  const glm::dvec2 downhill = pullOn(support.floorContacts().front(), gravityMPerS2);
  // Near its bottom, a smooth bowl pulls far less than this threshold.
  const double firm =
      std::max(0.15 * glm::length(gravityMPerS2), 2 * Coasting::kineticEnergy(ball.velocityMPerS) / reachM);
  if (glm::length(downhill) <= firm) return false;
  std::array<glm::dvec2, kProbes> pulls{};
  for (std::size_t i = 0; i < kProbes; ++i) {
    const glm::dvec3 way = glm::angleAxis(2 * kPi * static_cast<double>(i) / kProbes, kUp) *
                           glm::dvec3(glm::normalize(downhill), 0);
    pulls[i] = pullAt(*this, ball.positionM + reachM * way);
    if (glm::dot(pulls[i], glm::dvec2(way)) > -0.3 * firm) return false;
  }
  // Test that the pulls surround the ball. In a groove they are only two, opposite, so this fails.
  return std::ranges::all_of(pulls, [&](const glm::dvec2& pull) {
    return std::ranges::any_of(pulls, [&](const glm::dvec2& other) {
      return glm::dot(turnedLeft(glm::normalize(pull)), other) > 0.1 * glm::length(other);
    });
  });
}

glm::dvec3 Pit::bottomM() const {
  glm::dvec3 positionM = ball.positionM;
  for (int step = 0; step < 60; ++step) {
    const glm::dvec2 pull = pullAt(*this, positionM);
    if (glm::length(pull) > 0)
      positionM += glm::dvec3(glm::normalize(pull), 0) * reachM * 0.4 * std::pow(0.85, step);
  }
  return positionM;
}

}  // namespace ballrig
