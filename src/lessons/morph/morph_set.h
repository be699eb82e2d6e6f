#pragma once

#include <optional>

#include "formats/meshes/obj.h"
#include "lessons/assets.h"
#include "lessons/morph/built_in_shapes.h"
#include "lessons/morph/morph_lesson.h"
#include "motion/deform/morphing.h"
#include "scene/mesh.h"

namespace ballrig {

constexpr std::size_t kMorphSlots = morph_keys::kTargets.size();

/// A scene's meshes, moved and scaled together so that the base fits the unit sphere.
struct MorphSet {
  struct Target {
    std::size_t slot;
    Sphere bounds;
    std::shared_ptr<const Mesh> mesh;
  };

  BaseShape base;
  Morph morph;
  std::vector<Target> targets;  ///< Only the slots that are in use.
  double volume;                ///< The base mesh's volume; 0 if it is flat.
  std::vector<InputError> remarks{};

  /// The volume as a fraction of the base mesh's; 0 if the base is flat.
  [[nodiscard]] double volumeFraction(std::span<const glm::dvec3> positions) const {
    return volume > 0 ? volumeOf(base.topology.faces, positions) / volume : 0;
  }
};

/// Throws InputError for a file that cannot be read, or that does not match the base.
std::shared_ptr<const MorphSet> morphSetOf(const Document& document, Assets& assets);

// Both functions need a base that has faces, and a target with the same number of vertices.

/// If the target has the base's polygons with renumbered vertices, returns its vertices in the base's order.
std::optional<std::vector<glm::dvec3>> renumberedToBase(const Polyhedron& base, const Polyhedron& target);

/// Whether the target's vertices are in another order, to judge by its faces or, failing those, by how far
/// the base's edges stretch on it.
bool looksReordered(const Polyhedron& base, const Polyhedron& target);

}  // namespace ballrig
