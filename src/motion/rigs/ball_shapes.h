#pragma once

#include <span>

#include "math/ray.h"
#include "motion/rigs/rig.h"
#include "motion/step_budget.h"

namespace ballrig {

/// The sphere that the outside of these points lies on, or none if they are no ball. Only their hull counts,
/// so a ball may be hollow, in panels or of wire. Dimples or a marker do not count against it, and an
/// icosahedron passes.
std::optional<Sphere> sphereOfPoints(std::span<const glm::dvec3> points);

/// A sphere in the world that holds a node's mesh, about the middle of its box.
Sphere boundsOfMesh(const Rig& rig, std::size_t node, double timeS);

/// A ball among a rig's objects.
struct RoundObject {
  std::string name;
  std::size_t node;                  ///< The ball is fixed to this one's mesh, or if it has none to the node.
  glm::dmat4 meshFromBall{1};        ///< Maps the unit sphere to the ball.
  std::vector<std::size_t> parts{};  ///< The meshes that it is made of or wears.
  /// If not, as when an export has frozen a squash, its middle need not be its centre.
  bool isTrueSphere = false;

  [[nodiscard]] glm::dmat4 worldFromBall(const Rig& rig, double timeS) const {
    return worldFromMesh(rig, node, timeS) * meshFromBall;
  }
};

/// The ball that these meshes make, if they make one. They move as one body.
std::optional<RoundObject> roundObjectOf(const Rig& rig, std::span<const std::size_t> nodes,
                                         StepBudget& budget);

/// The meshes that move, in groups that each move as one body.
std::vector<std::vector<std::size_t>> movingBodies(const Rig& rig, StepBudget& budget);

}  // namespace ballrig
