#pragma once

#include "lessons/morph/morph_set.h"
#include "lessons/take.h"

namespace ballrig {

/// The height of the base mesh's centre above the floor.
constexpr double kMorphHeightM = 1.15;

constexpr MorphRule morphRuleOn(Side side) {
  return side == Side::Left ? MorphRule::Straight : MorphRule::Turning;
}

class MorphTake final : public RigidTake {
 public:
  MorphTake(const Document& document, std::shared_ptr<const MorphSet> set, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] glm::dmat4 parentFromNode(std::size_t node, double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

 private:
  [[nodiscard]] std::vector<double> weightsAt(double timeS, const DragInput& drag = {}) const;
  [[nodiscard]] double volumeAt(double timeS, Side side) const;
  [[nodiscard]] std::vector<float> percentsOn(Side side, const Progress& progress) const;

  std::shared_ptr<const MorphSet> set_;
  std::vector<float> leftPercents_;
  std::vector<float> rightPercents_;
};

constexpr Overlay kTargetSlidersOverlay{"target_sliders", true};
constexpr Overlay kVertexPathsOverlay{"vertex_ways", true};

/// The bounds of a target's miniature, which is the knob of its slider.
Sphere sliderKnob(std::size_t index, std::size_t count, double weight);

}  // namespace ballrig
