#include "lessons/morph/morph_take.h"

#include "lessons/morph/morph_lesson.h"
#include "math/placement.h"
#include "scene/mesh.h"

namespace ballrig {

MorphTake::MorphTake(const Document& document, std::shared_ptr<const MorphSet> set, const Progress& progress)
    : RigidTake(document),
      set_(std::move(set)),
      leftPercents_(percentsOn(Side::Left, progress)),
      rightPercents_(percentsOn(Side::Right, progress)) {
  TakeInfo& info = mutableInfo();
  info.columns = {"linear_volume", "turned_volume"};
  for (const TrackKey weight : morph_keys::kWeights) info.columns.push_back(weight);
  info.remarks = set_->remarks;
  info.firstCamera = {.yawRad = 0, .pitchRad = glm::radians(24.0)};
}

std::vector<double> MorphTake::weightsAt(double timeS, const DragInput& drag) const {
  std::vector<double> weights;
  weights.reserve(set_->targets.size());
  for (const MorphSet::Target& target : set_->targets)
    weights.push_back(drag.valueOf(document(), morph_keys::kWeights.at(target.slot), timeS).x);
  return weights;
}

double MorphTake::volumeAt(double timeS, Side side) const {
  return set_->volumeFraction(set_->morph.blended(weightsAt(timeS), morphRuleOn(side)));
}

std::vector<float> MorphTake::percentsOn(Side side, const Progress& progress) const {
  const std::size_t probes = std::clamp<std::size_t>(1'000'000 / set_->base.topology.faces.size(), 24, 200);
  return sampledSeries(
      timing(), probes, [&](double timeS) { return std::round(1e4 * volumeAt(timeS, side)) / 100; },
      progress);
}

std::vector<Node> MorphTake::nodesAt(double timeS, Side side) const {
  DeformingMesh mesh{set_->morph.base(), set_->base.topology.faces, set_->base.colours};
  for (const MorphSet::Target& target : set_->targets)
    mesh.targets.push_back({morph_keys::kTargets.at(target.slot),
                            set_->morph.movesOf(mesh.targets.size(), morphRuleOn(side)),
                            document()[morph_keys::kWeights.at(target.slot)]});
  const std::string method = side == Side::Left ? "Linear" : "Turning";
  return {{.name = method + "Floor"},
          {method + "Morph", 0, parentFromNode(1, timeS, side),
           DeformingShape{std::make_shared<const DeformingMesh>(std::move(mesh))}}};
}

glm::dmat4 MorphTake::parentFromNode(std::size_t node, double timeS, Side side) const {
  if (node == 0) return glm::dmat4(1);
  const Pose pose = set_->morph.placement(weightsAt(timeS), morphRuleOn(side));
  return placedAt(glm::mat3_cast(pose.rotation), pose.position + kMorphHeightM * kUp);
}

std::vector<Plot> MorphTake::plots(const View& /*view*/) const {
  return {panesPlot("volume", "%", leftPercents_, rightPercents_)};
}

std::vector<Sphere> MorphTake::extent(const View& view) const {
  std::vector<Sphere> spheres{{kMorphHeightM * kUp, 1}};
  for (std::size_t i = 0; i < set_->targets.size(); ++i) {
    const Sphere& bounds = set_->targets[i].bounds;
    spheres.push_back({bounds.centre + kMorphHeightM * kUp, bounds.radiusM});
    if (!view.shows(kTargetSlidersOverlay)) continue;
    for (const double weight : {0.0, 1.0}) spheres.push_back(sliderKnob(i, set_->targets.size(), weight));
  }
  return spheres;
}

std::vector<double> MorphTake::row(double timeS) const {
  std::vector<double> values{volumeAt(timeS, Side::Left), volumeAt(timeS, Side::Right)};
  for (const TrackKey weight : morph_keys::kWeights) values.push_back(document()[weight].valueAt(timeS).x);
  return values;
}

}  // namespace ballrig
