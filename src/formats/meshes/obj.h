#pragma once

#include <string_view>
#include <vector>

#include "math/vectors.h"
#include "scene/topology.h"

namespace ballrig {

/// An indexed triangle mesh.
struct Polyhedron {
  std::vector<glm::dvec3> positions;
  std::vector<Face> faces;
};

/// The vertices of a Wavefront OBJ, in the file's order, and its faces as triangles. Converts from Y up, as
/// exporters write it, to Z up. Throws InputError, naming the line.
Polyhedron parseObj(std::string_view bytes);

}  // namespace ballrig
