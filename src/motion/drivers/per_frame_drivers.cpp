#include "motion/drivers/per_frame_drivers.h"

#include "base/limits.h"

namespace ballrig {

namespace {

std::vector<DriverState> frameByFrame(const Track& targetM, DriverState state, const Timing& timing,
                                      const auto& nextVelocity) {
  std::vector<DriverState> frames{state};
  for (std::size_t frame = 1; frame <= timing.lastFrame(); ++frame) {
    state.velocityMPerS = nextVelocity(state.velocityMPerS, targetM.valueAt(state.timeS) - state.positionM);
    state.positionM += state.velocityMPerS / timing.fps;
    state.timeS = timing.timeOf(frame);
    if (!(glm::length(state.positionM) < 2 * limits::kCoordinateM)) break;
    frames.push_back(state);
  }
  return frames;
}

}  // namespace

std::vector<DriverState> shortcutSpring(const Spring& spring, const Track& targetM, DriverState start,
                                        const Timing& timing) {
  return frameByFrame(targetM, start, timing, [&](const glm::dvec3& velocity, const glm::dvec3& toTargetM) {
    return velocity + spring.acceleration(toTargetM, velocity) / timing.fps;
  });
}

double shortcutStiffnessLimit(const Spring& spring, double fps) {
  return 2 * fps * (2 * spring.massKg * fps - spring.dampingNSPerM);
}

HeadingBlend::HeadingBlend(double inertia, const glm::dvec3& heading, const glm::dvec3& toTargetM)
    : kept(inertia * heading),
      added((1 - inertia) * headingOf(toTargetM, heading)),
      result(headingOf(kept + added, heading)) {}

std::vector<DriverState> shortcutFollower(const Follower& follower, const Track& targetM, DriverState start,
                                          const Timing& timing) {
  start.velocityMPerS =
      follower.speedMPerS * headingOf(start.velocityMPerS, targetM.valueAt(0) - start.positionM);
  return frameByFrame(targetM, start, timing, [&](const glm::dvec3& velocity, const glm::dvec3& toTargetM) {
    return follower.speedMPerS *
           HeadingBlend(follower.inertia, headingOf(velocity, toTargetM), toTargetM).result;
  });
}

}  // namespace ballrig
