#pragma once

#include <functional>

#include "lessons/skin/limb_rig.h"
#include "math/timing.h"
#include "scene/deforming_mesh.h"
#include "scene/scene.h"

namespace ballrig {

/// One pane's limb as a skeleton with a skin that any package can play.
///
/// glTF has linear blend skinning alone. Under dual quaternions, all the vertices with the same weights move
/// rigidly together, so each such set is bound whole to a helper joint that makes that move.
class SkinExport {
 public:
  SkinExport(const LimbRig& rig, const Topology& topology, std::span<const Weights> weights, Binding binding);

  using MotionsAt = std::function<std::vector<Pose>(double timeS)>;

  /// At rest; parentFromNode() poses them.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] glm::dmat4 parentFromNode(std::size_t node, const Timing& timing, double timeS,
                                          const MotionsAt& motionsAt) const;

 private:
  struct Helper {
    Weights weights;
    glm::dvec3 restM{0};
  };

  [[nodiscard]] DeformingMesh boundMesh(const Topology& topology, std::span<const Weights> weights,
                                        Binding binding);

  const LimbRig& rig_;
  std::vector<Helper> helpers_;
  std::vector<Node> nodes_;
};

}  // namespace ballrig
