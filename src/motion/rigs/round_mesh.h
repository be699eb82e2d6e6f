#pragma once

#include <optional>
#include <span>

#include "math/ray.h"

namespace ballrig {

/// The sphere that most of a mesh lies on, or none if it is not a ball. `corners` has three for each
/// triangle. A seam, dimples or a small marker do not count against it, and anything as round as an
/// icosahedron passes.
std::optional<Sphere> sphereOfMesh(std::span<const glm::dvec3> corners);

}  // namespace ballrig
