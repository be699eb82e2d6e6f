#include "lessons/skin/skin_export.h"

#include <fmt/format.h>
#include <map>

#include "lessons/between_frames.h"
#include "lessons/skin/arm_body.h"
#include "math/placement.h"

namespace ballrig {

namespace {

/// The floor, and the node that holds the skeleton.
constexpr std::size_t kNodesBeforeBones = 2;
constexpr Rgba kExportedSkin{0.85F, 0.63F, 0.4F, 1};

glm::dmat4 shiftedBy(const glm::dvec3& shiftM) {
  return placedAt(glm::dmat3(1), shiftM);
}

}  // namespace

SkinExport::SkinExport(const SkinnedLimb& limb, const Topology& topology, std::span<const Weights> weights,
                       Binding binding)
    : limb_(limb) {
  const std::string method = std::array{"Rigid", "Linear", "Dual"}.at(static_cast<std::size_t>(binding));
  const auto mesh = std::make_shared<const DeformingMesh>(boundMesh(topology, weights, binding));
  nodes_ = {{.name = method + "Floor"}, {method + "Rig", 0, glm::dmat4(1), MeshShape{nullptr, true}}};
  for (const std::string& name : limb.boneNames)
    nodes_.push_back({name, nodes_.size() - 1, glm::dmat4(1), MeshShape{}, true});
  const std::size_t lastBone = nodes_.size() - 1;
  for (std::size_t i = 0; i < helpers_.size(); ++i)
    nodes_.push_back({fmt::format("blend{}", i), kNodesBeforeBones, glm::dmat4(1), MeshShape{}, true});
  // glTF positions a skinned mesh by its joints alone, and recommends that it have no parent.
  nodes_.push_back({method + "Skin", std::nullopt, glm::dmat4(1), DeformingShape{mesh}});
  if (&limb != &armLimb()) return;
  const ArmBody body(kExportedSkin, kExportedSkin);
  nodes_.push_back({method + "Bust", 0, glm::dmat4(1), MeshShape{body.bust, true}});
  nodes_.push_back({method + "Fingers", lastBone, shiftedBy(-limb.jointsM[limb.bones() - 1]),
                    MeshShape{body.fingers, true}});
}

DeformingMesh SkinExport::boundMesh(const Topology& topology, std::span<const Weights> weights,
                                    Binding binding) {
  DeformingMesh mesh{limb_.restM,
                     topology.faces,
                     std::vector(limb_.restM.size(), kExportedSkin),
                     {limb_.jointsM.begin(), limb_.jointsM.end() - 1}};
  std::map<Weights, std::size_t> jointWith;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (binding == Binding::Linear) {
      mesh.influences.push_back({{0, 1, 2, 3}, weights[i]});
      continue;
    }
    std::size_t joint = strongestOf(weights[i]);
    if (binding == Binding::Dual && weights[i][joint] < 1) {
      joint = jointWith.try_emplace(weights[i], mesh.jointsRestM.size()).first->second;
      if (joint == mesh.jointsRestM.size()) {
        // Put the helper joint on the bones' axis, at the vertex's X.
        const glm::dvec3 restM(limb_.restM[i].x, limb_.jointsM.front().y, limb_.jointsM.front().z);
        helpers_.push_back({weights[i], restM});
        mesh.jointsRestM.push_back(restM);
      }
    }
    mesh.influences.push_back({{static_cast<std::uint16_t>(joint)}, {1}});
  }
  return mesh;
}

glm::dmat4 SkinExport::parentFromNode(std::size_t node, const Timing& timing, double timeS,
                                      const MotionsAt& motionsAt) const {
  if (!nodes_.at(node).joint) return nodes_[node].parentFromNode;
  const std::size_t joint = node - kNodesBeforeBones;
  if (joint == 0) return shiftedBy(limb_.jointsM.front());
  if (joint < limb_.bones()) {
    const std::vector<Pose> motions = motionsAt(timeS);
    return placedAt(glm::mat3_cast(glm::conjugate(motions[joint - 1].rotation) * motions[joint].rotation),
                    limb_.jointsM[joint] - limb_.jointsM[joint - 1]);
  }
  // Interpolate between frames, since the blend is discontinuous where two bones are 180° apart.
  const Helper& helper = helpers_[joint - limb_.bones()];
  const Pose pose = betweenFrames(timing, timeS, [&](std::size_t /*frame*/, double frameS) {
    return dualBlend(helper.weights, motionsAt(frameS)) * Pose{helper.restM};
  });
  return placedAt(glm::mat3_cast(pose.rotation), pose.position - limb_.jointsM.front());
}

}  // namespace ballrig
