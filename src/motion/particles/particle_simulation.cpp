#include "motion/particles/particle_simulation.h"

#include <bit>
#include <cmath>

#include "math/timing.h"

namespace ballrig {

namespace {

/// Bounces get ever shorter and never end, so a particle stops below this speed or after this many.
constexpr double kRestingMPerS = 0.05;
constexpr int kMostBounces = 100;

}  // namespace

ParticleSimulation::ParticleSimulation(std::shared_ptr<const ParticleSystem> system,
                                       std::optional<double> fps, std::uint64_t stride)
    : system_(std::move(system)),
      fps_(fps),
      stride_(stride),
      longestLifeS_(system_->emitter.longestLifeS()) {}

ParticleSimulation::Slot ParticleSimulation::born(std::uint64_t number) const {
  double bornS = system_->births.timeOf(number);
  if (fps_) bornS = std::ceil(bornS * *fps_ - Timing::kSlackFrames) / *fps_;
  const InitialState launch = system_->emitter.launch(number, bornS);
  return {.number = number,
          .bornS = bornS,
          .lifeS = launch.lifeS,
          .sinceS = bornS,
          .landsS = fps_ ? 0 : bornS + timeToLandS(launch.motion, system_->air, launch.lifeS),
          .motion = launch.motion,
          .radiusM = static_cast<float>(launch.radiusM),
          .tint = launch.tint};
}

Motion ParticleSimulation::flyTo(Slot& slot, double timeS) const {
  const ParticleEnvironment& air = system_->air;
  while (!slot.resting && slot.landsS <= timeS) {
    slot.motion = bounced(ballisticMotion(slot.motion, air, slot.landsS - slot.sinceS), air);
    slot.sinceS = slot.landsS;
    slot.resting = slot.motion.velocityMPerS.z < kRestingMPerS || ++slot.bounces > kMostBounces;
    if (!slot.resting) slot.landsS += timeToLandS(slot.motion, air, slot.bornS + slot.lifeS - slot.sinceS);
  }
  return slot.resting ? Motion{slot.motion.positionM}
                      : ballisticMotion(slot.motion, air, timeS - slot.sinceS);
}

Motion ParticleSimulation::stepTo(Slot& slot, double timeS, double stepS) const {
  const ParticleEnvironment& air = system_->air;
  while (!slot.resting && timeS - slot.sinceS > stepS / 2) {
    slot.motion = stepped(slot.motion, air, stepS);
    slot.sinceS += stepS;
    slot.resting = slot.motion.positionM.z == 0 && slot.motion.velocityMPerS.z < kRestingMPerS;
  }
  slot.sinceS = timeS;
  return slot.resting ? Motion{slot.motion.positionM} : slot.motion;
}

void ParticleSimulation::visit(double timeS, const std::function<void(const ParticleState&)>& visitor) const {
  if (fps_) timeS = std::floor(timeS * *fps_ + Timing::kSlackFrames) / *fps_;
  const double stepS = fps_ ? 1 / *fps_ : 0;
  const BirthSchedule& births = system_->births;
  const std::uint64_t first = births.countUpTo(timeS - longestLifeS_ - stepS) / stride_;
  const std::uint64_t end = (births.countUpTo(timeS) + stride_ - 1) / stride_;
  if (end <= first) return;
  const std::scoped_lock lock(mutex_);
  if (slots_.size() < end - first) {
    std::vector<Slot> grown(std::bit_ceil(static_cast<std::size_t>(end - first)));
    for (const Slot& slot : slots_) {
      if (slot.number != Slot().number) grown[slot.number / stride_ % grown.size()] = slot;
    }
    slots_ = std::move(grown);
  }
  for (std::uint64_t index = first; index < end; ++index) {
    Slot& slot = slots_[index & (slots_.size() - 1)];
    if (slot.number != index * stride_ || slot.sinceS > timeS) slot = born(index * stride_);
    const double ageS = timeS - slot.bornS;
    if (ageS < 0 || ageS >= slot.lifeS) continue;
    visitor({slot.number, fps_ ? stepTo(slot, timeS, stepS) : flyTo(slot, timeS),
             static_cast<float>(ageS / slot.lifeS), slot.radiusM, slot.tint});
  }
}

std::vector<ParticleState> ParticleSimulation::at(double timeS) const {
  std::vector<ParticleState> particles;
  visit(timeS, [&](const ParticleState& particle) { particles.push_back(particle); });
  return particles;
}

}  // namespace ballrig
