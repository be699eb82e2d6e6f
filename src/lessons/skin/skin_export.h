#pragma once

#include <functional>

#include "lessons/skin/skinned_limb.h"
#include "math/timing.h"
#include "scene/mesh.h"
#include "scene/scene.h"

namespace ballrig {

/// One pane's limb as a skinned skeleton that any animation package can play.
///
/// glTF has only linear blend skinning. With dual quaternions, vertices with equal weights move together
/// rigidly, so each such set is bound to its own helper joint, which is animated with that motion.
class SkinExport {
 public:
  SkinExport(const SkinnedLimb& limb, const Topology& topology, std::span<const Weights> weights,
             Binding binding);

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

  const SkinnedLimb& limb_;
  std::vector<Helper> helpers_;
  std::vector<Node> nodes_;
};

}  // namespace ballrig
