#include "exports/take_glb.h"

#include <algorithm>

#include "exports/animation_keys.h"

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

bool staysPut(const std::vector<PlacementKey>& keys) {
  const Placement& first = keys.front().placement;
  return std::ranges::all_of(keys, [&](const PlacementKey& key) {
    return key.placement.translationM == first.translationM && key.placement.rotation == first.rotation &&
           key.placement.scale == first.scale;
  });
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
    const double shiftM = first > 0 ? -1.3 * (swept.high.x - swept.low.x) : 0;
    for (std::size_t i = 0; i < atStart.size(); ++i) {
      const Node& node = atStart[i];
      const auto placementAt = [&](double timeS) {
        Placement placement = Placement::of(take.parentFromNode(i, timeS, side));
        if (!node.parent) placement.translationM.x += shiftM;
        return placement;
      };
      const double share = (panes == Panes::Both ? 0.5 : 1) / static_cast<double>(atStart.size());
      const double done = share * static_cast<double>(nodes.size());
      auto keys = animationKeys(placementAt, landmarksS, progress.part(done, done + share));
      // Only static scenery drops its keys. A ball at rest keeps them, so readers always find its channels.
      if (isScenery(node.shape) && staysPut(keys)) keys.resize(1);
      nodes.push_back({node.name, node.parent ? std::optional(first + *node.parent) : std::nullopt,
                       node.shape, std::move(keys), node.joint});
    }
  }
  writeGlb(out, nodes, boundsOf(take.extentOnFloor()));
}

}  // namespace ballrig
