#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "roll/vectors.h"

namespace ballrig {

/// A square patch of a height field, as triangles. It has holes where the height is undefined.
struct Terrain {
  struct Vertex {
    glm::vec3 offsetM;  ///< Relative to `originM`, to stay within float precision.
    glm::vec3 normal;
  };

  Terrain(const std::function<std::optional<double>(const glm::dvec2&)>& heightM, const glm::dvec2& centreM,
          double reachM);

  glm::dvec3 originM;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> corners;  ///< Vertex indices, anticlockwise as seen from above.
};

}  // namespace ballrig
