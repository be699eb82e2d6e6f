#pragma once

#include "lessons/take.h"
#include "motion/particles/particle_simulation.h"

namespace ballrig {

/// The particles of both panes.
struct SimulationPair {
  SimulationPair(const std::shared_ptr<const ParticleSystem>& shared, double fps, std::uint64_t stride)
      : system(shared), left(shared, fps, stride), right(shared, {}, stride) {}

  [[nodiscard]] const ParticleSimulation& on(Side side) const { return side == Side::Left ? left : right; }
  /// The mean distance between a particle's positions in the two panes.
  [[nodiscard]] double gapM(double timeS) const;

  std::shared_ptr<const ParticleSystem> system;
  ParticleSimulation left;
  ParticleSimulation right;
};

/// Every particle, for drawing, and a sample of a few hundred, for measuring.
struct Simulations {
  /// Throws InputError if the scene exceeds the limit on particles or on their steps.
  explicit Simulations(const Document& document);

  SimulationPair all;
  SimulationPair sample;
};

class ParticlesTake final : public Take {
 public:
  ParticlesTake(const Document& document, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& /*view*/) const override {
    return {{"particle_gap", "m", {{gapsM_}}}};
  }
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

 private:
  std::shared_ptr<const Simulations> simulations_;
  std::vector<float> gapsM_;
};

constexpr Overlay kEmitterGizmoOverlay{"emitter_gizmo", true, 'G'};
constexpr Overlay kConeOverlay{"cone", true};
constexpr Overlay kEmitterPathOverlay{"emitter_path", true};

}  // namespace ballrig
