#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "math/vectors.h"

namespace ballrig {

/// A square of a floor that is not level, as triangles. It has holes where the floor has no height.
struct Terrain {
  struct Vertex {
    glm::vec3 offsetM;  ///< From the origin, which keeps it small enough for floats.
    glm::vec3 normal;
  };

  Terrain(const std::function<std::optional<double>(const glm::dvec2&)>& heightM, const glm::dvec2& centreM,
          double reachM);

  glm::dvec3 originM;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> corners;  ///< Anticlockwise, seen from above.
};

}  // namespace ballrig
