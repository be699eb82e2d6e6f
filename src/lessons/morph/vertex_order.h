#pragma once

#include <optional>

#include "formats/meshes/obj.h"

namespace ballrig {

// Both functions need a base that has faces, and a target with the same number of vertices.

/// If the target has the base's polygons with renumbered vertices, returns its vertices in the base's order.
std::optional<std::vector<glm::dvec3>> renumberedToBase(const Polyhedron& base, const Polyhedron& target);

/// Whether the target's vertices are in another order, to judge by its faces or, failing those, by how far
/// the base's edges stretch on it.
bool looksReordered(const Polyhedron& base, const Polyhedron& target);

}  // namespace ballrig
