#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/scene.h"

namespace ballrig {

/// Where a node is in its parent, in the project's own frame: Z up.
struct Placement {
  glm::dvec3 translationM{0};
  glm::dquat rotation = kNoRotation;
  glm::dvec3 scale{1};

  /// The matrix has no shear and no mirror.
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
  std::vector<PlacementKey> keys;  ///< At rising times, with continuous signs. One key is no animation.
  bool joint = false;
};

/// A binary glTF with one animation. A floor with no terrain is drawn as the part of its plane within `floor`.
void writeGlb(std::ostream& out, std::span<const AnimatedNode> nodes, const Bounds& floor);

}  // namespace ballrig
