#include "motion/rigs/ball_path.h"

#include <cmath>

#include "math/best_rotation.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

glm::dquat levelFromTilted(const glm::dvec3& normal) {
  int axis = 2;
  for (const int other : {0, 1}) axis = std::abs(normal[other]) > std::abs(normal[axis]) ? other : axis;
  const glm::dvec3 nearest = std::copysign(1.0, normal[axis]) * unitAxis(axis);
  // GLM's constructor from two unit vectors gives the shortest rotation between them.
  return glm::dquat(nearest, kUp) * glm::dquat(normal, nearest);
}

}  // namespace

LevelMotion overPlane(std::span<const BallSample> samples, const glm::dvec3& normal) {
  const glm::dquat level = levelFromTilted(normal);
  LevelMotion motion;
  for (const BallSample& sample : samples) {
    motion.timesS.push_back(sample.timeS);
    motion.frames.push_back(
        {{glm::dvec2(level * sample.centreM), 0}, sample.reachM(normal), level * rotationPart(sample.axesM)});
  }
  return motion;
}

LevelMotion unrolled(std::span<const BallSample> samples, std::span<const glm::dvec3> normals) {
  const auto touches = [&](std::size_t i) { return normals[i] != glm::dvec3(0); };
  glm::dvec3 normal = kUp;
  glm::dquat level = kNoRotation;
  LevelMotion motion = overPlane(samples.first(1), kUp);
  if (touches(0)) motion.frames[0].radiusM = samples[0].reachM(normals[0]);
  for (std::size_t i = 1; i < samples.size(); ++i) {
    BallFrame frame = motion.frames.back();
    if (touches(i - 1) && touches(i)) {
      const glm::dvec3 midway = glm::normalize(normals[i - 1] + normals[i] + 1e-9 * kUp);
      level = glm::normalize(level * glm::dquat(midway, normal));
      normal = midway;
      const glm::dquat turn =
          rotationPart(samples[i].axesM) * glm::conjugate(rotationPart(samples[i - 1].axesM));
      frame = {
          frame.positionM + glm::dvec3(glm::dvec2(level * (samples[i].centreM - samples[i - 1].centreM)), 0),
          samples[i].reachM(normals[i]),
          glm::normalize(level * turn * glm::conjugate(level) * frame.floorFromBall)};
    }
    motion.timesS.push_back(samples[i].timeS);
    motion.frames.push_back(frame);
  }
  return motion;
}

}  // namespace ballrig
