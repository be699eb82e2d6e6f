#include <algorithm>
#include <cmath>

#include "motion/ik/ik_solvers.h"

namespace ballrig {

namespace {

std::optional<glm::dvec3> unitOf(const glm::dvec3& vector, double least) {
  return glm::length(vector) > least ? std::optional(glm::normalize(vector)) : std::nullopt;
}

/// The angle at the shoulder from the upper bone to the tip, for an elbow `bendRad` from straight.
double leanRad(double upperM, double lowerM, double bendRad) {
  return std::atan2(lowerM * std::sin(bendRad), upperM + lowerM * std::cos(bendRad));
}

}  // namespace

BoneTriangle::BoneTriangle(double upperM, double lowerM, double wantedM)
    : elbowCosine((upperM * upperM + lowerM * lowerM - wantedM * wantedM) / (2 * upperM * lowerM)),
      elbowRad(std::acos(std::clamp(elbowCosine, -1.0, 1.0))),
      shoulderRad(leanRad(upperM, lowerM, kPi - elbowRad)) {}

void TwoBone::solve(JointRotations& bends, const glm::dvec3& targetM) const {
  const double upperM = chain.bones[0].lengthM;
  const double lowerM = chain.bones[1].lengthM;
  const double tinyM = 1e-9 * chain.reachM();
  const glm::dvec3 lastAxis = bends[0] * kUp;
  // With the tip on the root, use the direction from which the tip folded in.
  const glm::dvec3 lastWay =
      unitOf(chain.tip(bends), tinyM).value_or(bends[0] * unitAxis(1) * (flipped ? -1.0 : 1.0));
  const glm::dvec3 way = unitOf(targetM, tinyM).value_or(lastWay);

  double side = flipped ? -1 : 1;
  const JointLimit range = chain.bones[1].limit.value_or(JointLimit{-kPi, kPi});
  const double foldRad = kPi - BoneTriangle(upperM, lowerM, glm::length(targetM)).elbowRad;
  const auto allowedRad = [&](double sign) {
    return std::clamp(range.unwrappedRad(sign * foldRad), range.minRad, range.maxRad);
  };
  const auto missRad = [&](double sign) {
    return std::abs(allowedRad(sign) - range.unwrappedRad(sign * foldRad));
  };
  if (range.crossesHalfTurn()) {
    if (missRad(-side) < missRad(side)) side = -side;
  } else if (range.minRad * range.maxRad >= 0) {
    side = std::copysign(1.0, range.minRad + range.maxRad);
  }
  const double bendRad = std::remainder(allowedRad(side), 2 * kPi);

  const auto squared = [&](const glm::dvec3& vector) {
    return unitOf(vector - way * glm::dot(vector, way), 1e-9);
  };
  // A target passing through the root reverses the root-to-tip line, which must not flip the elbow.
  const glm::dvec3 lastLine = glm::dot(lastWay, way) < 0 ? -lastWay : lastWay;
  glm::dvec3 axis = squared(remembers ? turnBetween(lastLine, way, lastAxis) * lastAxis : kUp)
                        .value_or(turnBetween(unitAxis(0), way, kUp) * kUp);
  if (poleM) axis = unitOf(side * glm::cross(*poleM, way), 1e3 * tinyM).value_or(axis);

  const glm::dvec3 upper = glm::angleAxis(-leanRad(upperM, lowerM, bendRad), axis) * way;
  bends[0] = chain.allowed(0, glm::quat_cast(glm::dmat3(upper, glm::cross(axis, upper), axis)));
  bends[1] = glm::angleAxis(bendRad, kUp);
}

}  // namespace ballrig
