#include <algorithm>

#include "exports/animation_keys.h"
#include "exports/export.h"
#include "scene/mesh.h"

namespace ballrig {

namespace {

/// The sorted times of every frame, and of every keyframe of every track.
std::vector<double> landmarksOf(const Take& take) {
  const Timing& timing = take.timing();
  std::vector<double> timesS{timing.endS()};
  for (std::size_t frame = 0; frame <= timing.lastFrame(); ++frame) timesS.push_back(timing.timeOf(frame));
  for (const Parameter* parameter : take.document().trackParameters()) {
    for (const Keyframe& key : take.document().track(parameter->key).keys())
      timesS.push_back(std::clamp(key.timeS, 0.0, timing.endS()));
  }
  std::ranges::sort(timesS);
  timesS.erase(std::unique(timesS.begin(), timesS.end()), timesS.end());
  return timesS;
}

bool isSkinned(const Shape& shape) {
  const auto* deforming = std::get_if<DeformingShape>(&shape);
  return deforming != nullptr && !deforming->mesh->influences.empty();
}

bool staysPut(const std::vector<PlacementKey>& keys) {
  const Placement& first = keys.front().placement;
  return std::ranges::all_of(keys, [&](const PlacementKey& key) {
    return key.placement.translationM == first.translationM && key.placement.rotation == first.rotation &&
           key.placement.scale == first.scale;
  });
}

/// The rotation error allowed for each node, relative to its parent. Errors add up along a skeleton, so in
/// the right pane the bound is divided by the skeleton's depth.
double allowedErrorRad(std::span<const Node> nodes, Side side) {
  constexpr std::size_t kDeepestShared = 16;
  std::vector<std::size_t> depths;
  depths.reserve(nodes.size());
  for (const Node& node : nodes)
    depths.push_back((node.parent ? depths[*node.parent] : 0) + (node.joint ? 1 : 0));
  const std::size_t deepest = std::min(std::ranges::max(depths), kDeepestShared);
  return glm::radians(side == Side::Left || deepest == 0 ? 0.02 : 0.01 / static_cast<double>(deepest));
}

}  // namespace

void writeTakeGlb(std::ostream& out, const RigidTake& take, Panes panes, const Progress& progress) {
  const std::vector<double> landmarksS = landmarksOf(take);
  const Bounds swept = boundsOf(take.extent({}));
  std::vector<AnimatedNode> nodes;
  for (const Side side : {Side::Right, Side::Left}) {
    if (!shows(panes, side)) continue;
    const std::size_t first = nodes.size();
    const std::vector<Node> atStart = take.nodesAt(0, side);
    const double errorRad = allowedErrorRad(atStart, side);
    const double shiftM = first > 0 ? -1.3 * (swept.high.x - swept.low.x) : 0;
    for (std::size_t i = 0; i < atStart.size(); ++i) {
      const Node& node = atStart[i];
      const auto placementAt = [&](double timeS) {
        Placement placement = Placement::of(take.parentFromNode(i, timeS, side));
        if (!node.parent && !isSkinned(node.shape)) placement.translationM.x += shiftM;
        return placement;
      };
      const double fraction = (panes == Panes::Both ? 0.5 : 1) / static_cast<double>(atStart.size());
      const double done = fraction * static_cast<double>(nodes.size());
      auto keys = animationKeys(placementAt, landmarksS, errorRad, progress.part(done, done + fraction));
      // Only static scenery and skins drop their keys. A ball at rest keeps them, so readers always find its
      // channels.
      if ((isScenery(node.shape) || isSkinned(node.shape)) && staysPut(keys)) keys.resize(1);
      nodes.push_back({node.name, node.parent ? std::optional(first + *node.parent) : std::nullopt,
                       node.shape, std::move(keys), node.joint});
    }
  }
  writeGlb(out, nodes, boundsOf(take.extentOnFloor()));
}

}  // namespace ballrig
