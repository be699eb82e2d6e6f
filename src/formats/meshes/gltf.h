#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/scene.h"

namespace ballrig {

/// A node's transform relative to its parent, in the project's Z-up frame.
struct Placement {
  glm::dvec3 translationM{0};
  glm::dquat rotation = kNoRotation;
  glm::dvec3 scale{1};

  /// The matrix must have no shear and no reflection.
  static Placement of(const glm::dmat4& parentFromNode);
};

struct PlacementKey {
  float timeS;
  Placement placement;
};

struct AnimatedNode {
  std::string name;
  std::optional<std::size_t> parent;
  Shape shape;
  std::vector<PlacementKey> keys;  ///< In time order, with no quaternion sign flips. One key means static.
  bool joint = false;
};

/// Writes a binary glTF with one animation. A floor with no terrain becomes a rectangle covering `floor`.
void writeGlb(std::ostream& out, std::span<const AnimatedNode> nodes, const Bounds& floor);

}  // namespace ballrig
