#include "lessons/skin/skin_take.h"

#include <map>

#include "lessons/skin/skin_lesson.h"

namespace ballrig {

SkinTake::SkinTake(const Document& document, const Progress& progress)
    : RigidTake(document),
      limb_(limbOf(document)),
      weights_(weightsOf(document)),
      left_(seriesOf(Side::Left, progress)),
      right_(seriesOf(Side::Right, progress)) {
  TakeInfo& info = mutableInfo();
  for (const char* measure : {"thickness", "bulge", "volume"}) {
    for (const std::string binding : {"linear_", "dual_", "rigid_"})
      info.columns.push_back(binding + measure);
  }
  info.firstCamera = {.yawRad = glm::radians(16.0), .pitchRad = glm::radians(16.0)};
  for (const Side side : {Side::Left, Side::Right}) {
    if (bindingOn(side) == Binding::Rigid) info.methodTexts[indexOf(side)] = "lesson.skin.rigid";
  }
}

Binding SkinTake::bindingOn(Side side) const {
  if (side == Side::Right) return Binding::Dual;
  return document()[skin_keys::kLeftBinding] == "rigid" ? Binding::Rigid : Binding::Linear;
}

LimbAngles SkinTake::anglesAt(double timeS, const DragInput& drag) const {
  const auto valueOf = [&](TrackKey key) { return drag.valueOf(document(), key, timeS); };
  return {valueOf(skin_keys::kTwist).x, valueOf(skin_keys::kBend).x, valueOf(skin_keys::kShoulder),
          valueOf(skin_keys::kWrist)};
}

Skin SkinTake::skinOf(const LimbAngles& angles, Binding binding) const {
  std::vector<glm::dvec3> positionsM = skinned(limb_.restM, weights_, limb_.motions(angles), binding);
  const SkinMeasures measures = measure(limb_, angles, positionsM);
  return {std::move(positionsM), measures};
}

SkinTake::Series SkinTake::seriesOf(Side side, const Progress& progress) const {
  // Few samples, since every dab of the brush triggers a bake.
  constexpr std::size_t kProbes = 80;
  std::map<double, SkinMeasures> known;
  const auto percentOf = [&](double SkinMeasures::*which) {
    return sampledSeries(
        timing(), kProbes,
        [&](double timeS) {
          if (!known.contains(timeS)) known[timeS] = skinOf(anglesAt(timeS), bindingOn(side)).measures;
          return std::round(1e4 * known[timeS].*which) / 100;
        },
        progress);
  };
  return {percentOf(&SkinMeasures::thickness), percentOf(&SkinMeasures::bulge),
          percentOf(&SkinMeasures::volume)};
}

std::shared_ptr<const SkinExport> SkinTake::exported(Side side) const {
  return exported_(side, [&] {
    // An exported mesh has one fixed triangulation, so choose the one that suits the greatest twist.
    LimbAngles most = anglesAt(0);
    for (const Keyframe& key : document()[skin_keys::kTwist].keys()) {
      if (std::abs(key.value.x) > std::abs(most.twistDeg)) most.twistDeg = key.value.x;
    }
    return SkinExport(limb_, limb_.topologyFor(most), weights_, bindingOn(side));
  });
}

std::vector<Node> SkinTake::nodesAt(double timeS, Side side) const {
  std::vector<Node> nodes = exported(side)->nodes();
  for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].parentFromNode = parentFromNode(i, timeS, side);
  return nodes;
}

glm::dmat4 SkinTake::parentFromNode(std::size_t node, double timeS, Side side) const {
  return exported(side)->parentFromNode(node, timing(), timeS,
                                        [&](double whenS) { return limb_.motions(anglesAt(whenS)); });
}

std::vector<Plot> SkinTake::plots(const View& /*view*/) const {
  std::vector<Plot> plots;
  for (const char* id : {"thickness", "bulge", "volume"})
    plots.push_back(panesPlot(id, "%", left_.at(plots.size()), right_.at(plots.size())));

  return plots;
}

std::vector<Sphere> SkinTake::extent(const View& /*view*/) const {
  constexpr int kSamples = 24;
  constexpr double kFleshM = 0.3;
  constexpr double kFingersM = 0.4;
  std::vector<Sphere> spheres{{limb_.jointsM.front(), kFleshM}, {limb_.jointsM[limb_.elbow], 2 * kFleshM}};
  const bool arm = &limb_ == &armLimb();
  if (arm) std::ranges::copy(bustExtent(), std::back_inserter(spheres));
  for (int sample = 0; sample <= kSamples; ++sample) {
    const std::vector<Pose> motions = limb_.motions(anglesAt(timing().endS() * sample / kSamples));
    for (std::size_t bone = 0; bone < motions.size(); ++bone)
      spheres.push_back(
          {motions[bone] * limb_.jointsM[bone + 1], arm && bone + 1 == motions.size() ? kFingersM : kFleshM});
  }
  return spheres;
}

std::vector<double> SkinTake::row(double timeS) const {
  const auto measuresOf = [&](Binding binding) { return skinOf(anglesAt(timeS), binding).measures; };
  const std::array all{measuresOf(Binding::Linear), measuresOf(Binding::Dual), measuresOf(Binding::Rigid)};
  std::vector<double> values;
  for (const auto which : {&SkinMeasures::thickness, &SkinMeasures::bulge, &SkinMeasures::volume}) {
    for (const SkinMeasures& measures : all) values.push_back(measures.*which);
  }
  return values;
}

}  // namespace ballrig
