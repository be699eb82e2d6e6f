#include "motion/rolling/diagnosis.h"

#include <algorithm>
#include <cmath>

#include "math/euler.h"
#include "math/rotation.h"

namespace ballrig {

namespace {

/// The turn that rolls the ball into frame `i`, as a rotation vector in the floor's frame.
glm::dvec3 rollingTurnRad(std::span<const BallFrame> frames, std::size_t i) {
  return glm::cross(kUp, frames[i].placeM - frames[i - 1].placeM) /
         ((frames[i].radiusM + frames[i - 1].radiusM) / 2);
}

struct Gap {
  double angleRad = 0;
  std::size_t frame = 0;
};

/// How far the ball gets from one that starts in its first pose, and that `next(pose, frame)` moves on.
Gap worstGap(std::span<const BallFrame> frames, const auto& next) {
  Gap worst;
  glm::dquat pose = frames.front().floorFromBall;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    pose = next(pose, i);
    const double gapRad = angleBetweenRad(pose, frames[i].floorFromBall);
    if (gapRad > worst.angleRad) worst = {gapRad, i};
  }
  return worst;
}

/// The least-squares factor from the right turns to the ball's own.
double turnFactorOf(std::span<const BallFrame> frames) {
  double product = 0;
  double squares = 0;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    const glm::dvec3 wanted = rollingTurnRad(frames, i);
    product += glm::dot(
        wanted, toRotationVector(frames[i].floorFromBall * glm::conjugate(frames[i - 1].floorFromBall)));
    squares += glm::dot(wanted, wanted);
  }
  return squares > 0 ? product / squares : 0;
}

}  // namespace

RollDiagnosis diagnoseRoll(std::span<const BallFrame> frames, double toleranceRad) {
  const auto turningBy = [&](double factor) {
    return [frames, factor](const glm::dquat& pose, std::size_t i) {
      return fromRotationVector(factor * rollingTurnRad(frames, i)) * pose;
    };
  };
  const auto fits = [&](const auto& next) { return worstGap(frames, next).angleRad <= toleranceRad; };
  const auto fitsEuler = [&](const std::string& order) {
    return fits([&](const glm::dquat& /*pose*/, std::size_t i) {
      const glm::dvec3 anglesRad =
          glm::cross(kUp, frames[i].placeM - frames.front().placeM) / frames[i].radiusM;
      return fromEuler(EulerOrder::named(order), anglesRad) * frames.front().floorFromBall;
    });
  };
  const double factor = turnFactorOf(frames);
  const Gap error = worstGap(frames, turningBy(1));
  const auto fault = [&] {
    if (error.angleRad <= toleranceRad) return RollFault::None;
    if (fits(turningBy(0))) return RollFault::NoRotation;
    if (fits(turningBy(-1))) return RollFault::Backwards;
    if (fits(turningBy(180 / kPi)) || fits(turningBy(kPi / 180))) return RollFault::DegreesForRadians;
    if (std::ranges::any_of(eulerOrderNames(), fitsEuler)) return RollFault::EulerExpressions;
    if (fits([&](const glm::dquat& pose, std::size_t i) {
          return pose * fromRotationVector(rollingTurnRad(frames, i));
        }))
      return RollFault::WrongSide;
    if (fits([&](const glm::dquat& pose, std::size_t i) {
          return turningBy((1 + frames[i - 1].radiusM / frames[i].radiusM) / 2)(pose, i);
        }))
      return RollFault::EndRadius;
    return factor > 0 && fits(turningBy(factor)) ? RollFault::WrongRadius : RollFault::Unknown;
  };
  return {fault(), error.angleRad, error.frame, factor};
}

}  // namespace ballrig
