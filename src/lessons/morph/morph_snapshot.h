#pragma once

#include "lessons/morph/morph_take.h"

namespace ballrig {

constexpr Overlay kTargetSlidersOverlay{"target_sliders", true};
constexpr Overlay kVertexPathsOverlay{"vertex_ways", true};

/// The bounds of a target's miniature, which is the knob of its slider.
Sphere sliderKnob(std::size_t index, std::size_t count, double weight);

/// `weights` has one entry for each target in use.
std::shared_ptr<const Snapshot> morphSnapshot(std::shared_ptr<const MorphTake> take,
                                              std::vector<double> weights);

}  // namespace ballrig
