#include "lessons/roll/model/route_samples.h"

#include <algorithm>

#include "lessons/roll/model/roll_take.h"

namespace ballrig {

namespace {

/// Spin adds samples too, for a ball that spins in place. Capped, so that a fast spin does not use them all.
constexpr double kFastestCountedRadPerS = 2;
/// With more samples than this in one frame, the kept samples would not reach back to the previous frame.
constexpr double kMostSamplesInFrame = kMostSamples / 2.0;
constexpr std::size_t kMostKnown = 8 * kMostSamples;

}  // namespace

void RouteSamples::addFrame(const RollPose& before, const RollPose& pose) {
  if (samplesByFrame_.empty()) return samplesByFrame_.push_back(0);
  const double travelRadii = glm::distance(before.position, pose.position) / pose.radiusM;
  const double spinRad = std::min(glm::distance(before.left.eulerRad, pose.left.eulerRad),
                                  kFastestCountedRadPerS / take_.timing().fps);
  samplesByFrame_.push_back(
      samplesByFrame_.back() +
      std::min(std::max(travelRadii, spinRad) / kSampleSpacingRadii, kMostSamplesInFrame));
}

double RouteSamples::timeOf(std::size_t index) const {
  const auto steps = static_cast<double>(index);
  const auto after = std::ranges::upper_bound(samplesByFrame_, steps);
  const auto frame = static_cast<std::size_t>(after - samplesByFrame_.begin()) - 1;
  const double fraction =
      after == samplesByFrame_.end() ? 0 : (steps - *(after - 1)) / (*after - *(after - 1));
  return take_.timing().timeOf(frame) + fraction / take_.timing().fps;
}

std::shared_ptr<const ContactSample> RouteSamples::sample(std::size_t index) const {
  const auto entry = known_.try_emplace(index);
  if (!entry.second) return entry.first->second;
  try {
    const double timeS = timeOf(index);
    const RolledRoute& route = take_.route();
    const RollPose pose = take_.poseAt(timeS);
    entry.first->second = std::make_shared<const ContactSample>(
        ContactSample{index, pose, route.leftMotionAt(pose, timeS),
                      route.rightMotion(pose, route.surfacePath().imposedAt(timeS))});
  } catch (const InputError&) {
    // An expression or the floor is undefined between two frames, so the sample stays null.
  }
  return entry.first->second;
}

ContactSamples RouteSamples::upTo(double timeS) const {
  const Timing& timing = take_.timing();
  const std::size_t frame = timing.frameAt(timeS);
  const double steps =
      glm::mix(samplesByFrame_[frame], samplesByFrame_[std::min(frame + 1, timing.lastFrame())],
               std::clamp((timeS - timing.timeOf(frame)) * timing.fps, 0.0, 1.0));
  if (steps == 0) return {};
  const std::size_t count = static_cast<std::size_t>(steps) + 1;
  const std::scoped_lock lock(mutex_);
  if (known_.size() > kMostKnown) known_.clear();
  ContactSamples samples;
  for (std::size_t index = count - std::min(count, kMostSamples); index < count; ++index) {
    if (auto found = sample(index)) samples.push_back(std::move(found));
  }
  return samples;
}

std::shared_ptr<const ContactSample> RouteSamples::firstStep() const {
  const std::scoped_lock lock(mutex_);
  return samplesByFrame_.back() < 1 ? nullptr : sample(1);
}

}  // namespace ballrig
