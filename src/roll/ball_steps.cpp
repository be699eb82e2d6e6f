#include "roll/ball_steps.h"

#include "roll/rotation.h"

namespace ballrig {

BallStep stepBetween(const BallFrame& from, const BallFrame& to) {
  const double radiusM = (from.radiusM + to.radiusM) / 2;
  const glm::dvec3 sum = from.normal + to.normal;
  const glm::dvec3 normal = glm::length(sum) > 0 ? glm::normalize(sum) : to.normal;
  const glm::dvec3 rollingRad = glm::cross(normal, to.positionM - from.positionM) / radiusM;
  const glm::dquat turn = to.floorFromBall * glm::conjugate(from.floorFromBall);
  // Two poses cannot distinguish a rotation past 180° from the short way round. For a fast ball, assume the
  // true roll if it nearly matches, unless the ball has not rotated at all.
  if (glm::length(rollingRad) > 2.5 && glm::length(toRotationVector(turn)) > 1e-6) {
    const glm::dvec3 gapRad = toRotationVector(turn * fromRotationVector(-rollingRad));
    if (glm::length(gapRad) < 0.3) return {radiusM, rollingRad, rollingRad + gapRad, normal};
  }
  return {radiusM, rollingRad, toRotationVector(turn), normal};
}

std::vector<BallStep> stepsOf(std::span<const BallFrame> frames) {
  std::vector<BallStep> steps;
  for (std::size_t i = 1; i < frames.size(); ++i) steps.push_back(stepBetween(frames[i - 1], frames[i]));
  return steps;
}

double pathLengthM(std::span<const BallStep> steps) {
  double sumM = 0;
  for (const BallStep& step : steps) sumM += step.lengthM();
  return sumM;
}

double slipFraction(std::span<const BallStep> steps) {
  double slideM = 0;
  for (const BallStep& step : steps) slideM += step.slideM();
  const double lengthM = pathLengthM(steps);
  return lengthM > 0 ? slideM / lengthM : 0;
}

RollError worstRollError(std::span<const BallFrame> frames) {
  glm::dquat pose = frames.front().floorFromBall;
  RollError worst{.trueRoll = pose};
  for (std::size_t i = 1; i < frames.size(); ++i) {
    pose = fromRotationVector(stepBetween(frames[i - 1], frames[i]).rollingRad) * pose;
    const double gapRad = angleBetweenRad(pose, frames[i].floorFromBall);
    if (gapRad > worst.angleRad) worst = {gapRad, i, pose};
  }
  return worst;
}

}  // namespace ballrig
