#pragma once

#include "lessons/morph/morph_take.h"

namespace ballrig {

constexpr Overlay kTargetSlidersOverlay{"target_sliders", true};
constexpr Overlay kVertexWaysOverlay{"vertex_ways", true};

/// Where the small copy of a target rides on its slider.
Sphere sliderKnob(std::size_t index, std::size_t count, double weight);

/// With a weight for each target that is in use.
std::shared_ptr<const Snapshot> morphSnapshot(std::shared_ptr<const MorphTake> take,
                                              std::vector<double> weights);

}  // namespace ballrig
