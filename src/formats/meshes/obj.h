#pragma once

#include <string_view>
#include <vector>

#include "math/vectors.h"
#include "scene/topology.h"

namespace ballrig {

/// Triangles over numbered vertices.
struct Polyhedron {
  std::vector<glm::dvec3> positions;
  std::vector<Face> faces;
};

/// The vertices of a Wavefront OBJ, in the file's order, and its faces as triangles. The file has Y up, as
/// exporters write it, and the result Z. Throws InputError, naming the line.
Polyhedron parseObj(std::string_view bytes);

}  // namespace ballrig
