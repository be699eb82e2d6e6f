#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>

#include "motion/particles/emitter.h"

namespace ballrig {

struct ParticleSystem {
  Emitter emitter;
  BirthSchedule births;
  ParticleEnvironment air;
};

struct ParticleState {
  std::uint64_t number;
  Motion motion;
  float spent;  ///< Age over lifetime.
  float radiusM;
  glm::vec3 tint;
};

/// The particles of a system at any time. Each particle's last state is cached, which speeds up playback and
/// changes no result. Thread-safe.
class ParticleSimulation {
 public:
  /// With `fps`, particles are born on frames and stepped from frame to frame; without, they are exact.
  /// Only every `stride`th particle is followed.
  ParticleSimulation(std::shared_ptr<const ParticleSystem> system, std::optional<double> fps,
                     std::uint64_t stride = 1);

  /// Visits the living particles in order of birth.
  void visit(double timeS, const std::function<void(const ParticleState&)>& visitor) const;
  [[nodiscard]] std::vector<ParticleState> at(double timeS) const;

 private:
  /// A particle as it was at `sinceS`: at a frame, or on leaving the emitter or the floor.
  struct Slot {
    std::uint64_t number = std::numeric_limits<std::uint64_t>::max();
    double bornS = 0;
    double lifeS = 0;
    double sinceS = 0;
    double landsS = 0;
    Motion motion{};
    int bounces = 0;
    bool resting = false;
    float radiusM = 0;
    glm::vec3 tint{0};
  };

  [[nodiscard]] Slot born(std::uint64_t number) const;
  Motion flyTo(Slot& slot, double timeS) const;
  Motion stepTo(Slot& slot, double timeS, double stepS) const;

  std::shared_ptr<const ParticleSystem> system_;
  std::optional<double> fps_;
  std::uint64_t stride_;
  double longestLifeS_;
  mutable std::mutex mutex_;
  mutable std::vector<Slot> slots_;  ///< A ring buffer, indexed by particle number.
};

}  // namespace ballrig
