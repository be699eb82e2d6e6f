#include "homework/recording.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "lessons/roll/model/rolled_route.h"
#include "lessons/roll/roll_lesson.h"
#include "math/placement.h"
#include "motion/rolling/mistakes.h"

namespace ballrig {

namespace {

/// The rate of the usual gap between keys, or 30 where they are too sparse to be frames.
double frameRateOf(const std::vector<double>& timesS) {
  std::vector<double> gapsS;
  for (std::size_t i = 1; i < timesS.size(); ++i) gapsS.push_back(timesS[i] - timesS[i - 1]);
  std::ranges::sort(gapsS);
  const double fps = gapsS.empty() ? 0 : 1 / gapsS[gapsS.size() / 2];
  if (fps < 10 || fps > 240) return 30;
  return std::abs(fps - std::round(fps)) < 0.015 ? std::round(fps) : std::round(fps * 1000) / 1000;
}

}  // namespace

Document withTrialPath(const Document& document, std::optional<double> radiusM) {
  // Not a radius of 1, which would hide a rig that forgets to divide by the radius.
  const double sizeM = radiusM.value_or(0.7);
  std::vector<Keyframe> keys;
  // In radii. No leg is parallel to an axis, where even the Euler expressions roll correctly.
  for (const glm::dvec2 position : {glm::dvec2(-2.5, -1.5), {0.5, -2.5}, {2.5, 0.5}, {-0.5, 2.5}, {-1.5, 0}})
    keys.push_back({static_cast<double>(keys.size()), {sizeM * position, 0}, Interpolation::Linear});
  return document.with(roll_keys::kPosition, Track(keys)).with(roll_keys::kRadius, Track({sizeM, 0, 0}));
}

Document withRecording(const Document& document, const LevelMotion& motion) {
  const double fps = frameRateOf(motion.timesS);
  const BallFrame& first = motion.frames.front();
  std::vector<Keyframe> positions;
  std::vector<Keyframe> radii;
  std::vector<Keyframe> angles;
  glm::dvec3 anglesRad(0);
  bool grows = false;
  for (std::size_t i = 0; i < motion.frames.size(); ++i) {
    const BallFrame& frame = motion.frames[i];
    // Files round their times, and a key just short of the last frame would lose it.
    const double frames = (motion.timesS[i] - motion.timesS.front()) * fps;
    const double timeS = (std::abs(frames - std::round(frames)) < 0.01 ? std::round(frames) : frames) / fps;
    if (i > 0 && timeS <= positions.back().timeS) continue;
    // The true roll starts unrotated, so the recording is measured from its own first pose.
    anglesRad = nearestEuler({}, frame.floorFromBall * glm::conjugate(first.floorFromBall),
                             glm::length(anglesRad) < 1e4 ? anglesRad : glm::dvec3(0));
    positions.push_back({timeS, frame.positionM, Interpolation::Linear});
    radii.push_back({timeS, {frame.radiusM, 0, 0}, Interpolation::Linear});
    angles.push_back({timeS, glm::degrees(anglesRad), Interpolation::Linear});
    grows = grows || std::abs(frame.radiusM / first.radiusM - 1) > 1e-4;
  }
  return document.with(common_keys::kFps, fps)
      .with(roll_keys::kPosition, Track(positions))
      .with(roll_keys::kRadius, grows ? Track(radii) : Track(radii.front().value))
      .with(roll_keys::kLeftMethod, "keys")
      .with(roll_keys::kLeftRotation, Track(angles));
}

Message adviceOnUndefined(std::size_t frame, bool atRest) {
  return {atRest ? mistakeNamed("no_guard").advice : "advice.not_finite", {frame}};
}

LevelMotion leftMotionOf(const Document& document, const Progress& progress) {
  const RolledRoute route(document, roll_keys::kPosition, palette::kPath, progress);
  const Timing timing = document.timing();
  std::vector<BallSample> samples;
  std::vector<glm::dvec3> normals;
  RollPose pose;
  for (std::size_t frame = 0; frame <= timing.lastFrame(); ++frame) {
    progress.check();
    const glm::dvec3 beforeM = pose.position;
    pose = route.withContacts(route.poseAfter(pose, timing.timeOf(frame)));
    if (!pose.leftDefined)
      throw UndefinedRotation(adviceOnUndefined(frame, frame > 0 && pose.position == beforeM));
    samples.push_back({timing.timeOf(frame), pose.contact(Side::Left).centreM,
                       scaledAxes(pose.left.parentFromBody, pose.radiusM * pose.shape)});
    normals.push_back(pose.contact(Side::Left).normal);
  }
  return route.surfacePath().floor.isLevel() ? overPlane(samples, kUp) : unrolled(samples, normals);
}

}  // namespace ballrig
