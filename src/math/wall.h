#pragma once

#include <vector>

#include "math/vectors.h"

namespace ballrig {

/// An upright wall on a segment of the floor. With both ends at one place, it is a post.
struct Wall {
  glm::dvec2 fromM{0};
  glm::dvec2 toM{0};
  double bounce = 0.8;  ///< The coefficient of restitution.

  bool operator==(const Wall&) const = default;
};

using Walls = std::vector<Wall>;

}  // namespace ballrig
