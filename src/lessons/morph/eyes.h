#pragma once

#include <span>

#include "lessons/morph/built_in_shapes.h"
#include "scene/scene.h"

namespace ballrig {

/// Adds the shape's eyes as children of the scene's last node, on its blended `positions`. They shrink with
/// the skin round them.
void addEyes(Scene& scene, const BaseShape& base, std::span<const glm::dvec3> positions);

}  // namespace ballrig
