#pragma once

#include <array>
#include <string>
#include <vector>

#include "math/track.h"
#include "scene/palette.h"
#include "scene/topology.h"

namespace ballrig {

/// A mesh at rest, with the skin or the morph targets that an animation package deforms it by.
struct DeformingMesh {
  struct Influences {
    std::array<std::uint16_t, 4> joints{};
    std::array<double, 4> weights{};
  };
  struct Target {
    std::string name;
    std::vector<glm::dvec3> movesM;
    Track weight;
  };

  std::vector<glm::dvec3> restM;
  std::vector<Face> faces;
  std::vector<Rgba> colours;
  /// Where each joint node under the same root rests, unrotated, in the nodes' order. They precede the mesh.
  std::vector<glm::dvec3> jointsRestM{};
  std::vector<Influences> influences{};  ///< One for each vertex, or none.
  std::vector<Target> targets{};
};

}  // namespace ballrig
