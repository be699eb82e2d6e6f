#pragma once

#include <optional>

#include "formats/meshes/obj.h"

namespace ballrig {

// Each takes a base with faces, and a target with as many vertices.

/// If the target is the base's list of polygons with the vertices renumbered, its vertices in the base's
/// order.
std::optional<std::vector<glm::dvec3>> renumberedToBase(const Polyhedron& base, const Polyhedron& target);

/// Whether the target's vertices are in another order, to judge by its faces or, failing those, by how far
/// the base's edges stretch on it.
bool looksReordered(const Polyhedron& base, const Polyhedron& target);

}  // namespace ballrig
