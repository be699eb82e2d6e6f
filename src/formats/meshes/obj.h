#pragma once

#include <string_view>
#include <vector>

#include "roll/vectors.h"
#include "scene/topology.h"

namespace ballrig {

/// An indexed triangle mesh.
struct Polyhedron {
  std::vector<glm::dvec3> positions;
  std::vector<Face> faces;
  /// The corners of the polygons as the file lists them. How they split into `faces` depends on their shape.
  std::vector<std::uint32_t> corners{};
};

/// The vertices of a Wavefront OBJ, in the file's order, and any faces as triangles. Converts from Y up, as
/// exporters write it, to Z up. Throws InputError, naming the line.
Polyhedron parseObj(std::string_view bytes);

}  // namespace ballrig
