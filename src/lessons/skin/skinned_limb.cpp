#include "lessons/skin/skinned_limb.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "base/error.h"
#include "lessons/skin/skin_lesson.h"
#include "math/points.h"
#include "math/ray.h"
#include "math/track.h"
#include "roll/euler.h"
#include "scene/mesh.h"

namespace ballrig {

namespace {

constexpr double kHeightM = 1;
constexpr double kRingGapM = 0.05;

/// `profile` is keyed by X instead of time. Its values are the limb's half width and half height there.
SkinnedLimb limbAlong(std::vector<std::string> names, const std::vector<double>& jointsX, std::size_t elbow,
                      RowsKey weightsKey, const Track& profile) {
  const auto rings =
      static_cast<std::uint32_t>(std::lround((jointsX.back() - jointsX.front()) / kRingGapM) + 1);
  std::vector<glm::dvec3> restM;
  for (std::uint32_t ring = 0; ring < rings; ++ring) {
    const double x = jointsX.front() + ring * kRingGapM;
    const glm::dvec3 halfM = profile.valueAt(x);
    for (std::uint32_t side = 0; side < SkinnedLimb::kSides; ++side) {
      const double turnRad = 2 * kPi * side / SkinnedLimb::kSides;
      restM.emplace_back(x, halfM.x * std::cos(turnRad), kHeightM + halfM.y * std::sin(turnRad));
    }
  }
  std::vector<glm::dvec3> jointsM(jointsX.size());
  std::ranges::transform(jointsX, jointsM.begin(), [](double x) { return glm::dvec3(x, 0, kHeightM); });
  restM.insert(restM.end(), {jointsM.front(), jointsM.back()});
  return {std::move(names), std::move(jointsM), elbow, weightsKey, std::move(restM)};
}

Weights blendedWeights(const SkinnedLimb& limb, double x, double blendM) {
  Weights weights{};
  double left = 1;
  for (std::size_t bone = 0; bone + 1 < limb.bones(); ++bone) {
    // The blend is narrowed so that it never passes the far end of either bone.
    const double joint = limb.jointsM[bone + 1].x;
    const double roomM = 2 * std::min(joint - limb.jointsM[bone].x, limb.jointsM[bone + 2].x - joint);
    const double beyond = easeInOut(0.5 + (x - joint) / std::min(blendM, roomM));
    weights[bone] = left * (1 - beyond);
    left *= beyond;
  }
  weights[limb.bones() - 1] = left;
  return weights;
}

double leastRadiusM(std::span<const glm::dvec3> ring) {
  const glm::dvec3 middle = centroidOf(ring);
  double leastM = std::numeric_limits<double>::infinity();
  for (const glm::dvec3& point : ring) leastM = std::min(leastM, glm::distance(point, middle));
  return leastM;
}

}  // namespace

const SkinnedLimb& tubeLimb() {
  static const SkinnedLimb limb = limbAlong({"first", "second"}, {-1, 0, 1}, 1, skin_keys::kTubeWeights,
                                            Track(glm::dvec3(0.27, 0.27, 0)));
  return limb;
}

const SkinnedLimb& armLimb() {
  static const SkinnedLimb limb =
      limbAlong({"trunk", "upper", "fore", "hand"}, {-1.4, -1, 0, 0.9, 1.4}, 2, skin_keys::kArmWeights,
                Track({{-1.4, {0.27, 0.3, 0}},
                       {-1, {0.25, 0.27, 0}},
                       {-0.75, {0.2, 0.21, 0}},
                       {-0.5, {0.21, 0.235, 0}},
                       {0, {0.16, 0.16, 0}},
                       {0.25, {0.18, 0.18, 0}},
                       {0.85, {0.115, 0.09, 0}},
                       {1.1, {0.19, 0.075, 0}},
                       {1.3, {0.165, 0.05, 0}, Interpolation::Linear},
                       {1.4, {0.09, 0.025, 0}}}));
  return limb;
}

const SkinnedLimb& limbOf(const Document& document) {
  return document[skin_keys::kRig] == "arm" ? armLimb() : tubeLimb();
}

const Topology& SkinnedLimb::topologyFor(const LimbAngles& angles) const {
  const bool mirrored = std::remainder(angles.twistDeg, 360) > 0;
  return *topologies.at(mirrored ? 1 : 0)(
      mirrored, [&] { return ruledTube(static_cast<std::uint32_t>(rings()), kSides, 4, 3, mirrored); });
}

std::vector<Pose> SkinnedLimb::motions(const LimbAngles& angles) const {
  std::vector<Pose> all{Pose()};
  for (std::size_t bone = 1; bone < bones(); ++bone) {
    const glm::dquat turn =
        bone == elbow ? glm::angleAxis(glm::radians(angles.bendDeg), kBendAxis) *
                            glm::angleAxis(glm::radians(angles.twistDeg), unitAxis(0))
                      : fromEuler({}, glm::radians(bone < elbow ? angles.shoulderDeg : angles.wristDeg));
    all.push_back(all.back() * Pose{jointsM[bone] - turn * jointsM[bone], turn});
  }
  return all;
}

std::vector<Weights> weightsOf(const Document& document) {
  const SkinnedLimb& limb = limbOf(document);
  const double blendM = document[skin_keys::kBlend];
  std::vector<Weights> weights(limb.restM.size());
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = blendedWeights(limb, limb.restM[i].x, blendM);
  const std::span<const double> table = document[limb.weightsKey];
  for (std::size_t i = 0; i < table.size(); i += limb.bones() + 1) {
    const std::span<const double> given = table.subspan(i + 1, limb.bones());
    const double sum = std::accumulate(given.begin(), given.end(), 0.0);
    if (sum < 1e-9) throw InputError({"error.no_weight", {table[i]}}, {.key = limb.weightsKey});
    std::ranges::transform(given, weights[static_cast<std::size_t>(table[i])].begin(),
                           [&](double weight) { return weight / sum; });
  }
  return weights;
}

SkinMeasures measure(const SkinnedLimb& limb, const LimbAngles& angles,
                     std::span<const glm::dvec3> positionsM) {
  const std::vector<Pose> motions = limb.motions(angles);
  SkinMeasures found{
      std::numeric_limits<double>::infinity(), 0,
      volumeOf(limb.topologyFor(angles).faces, positionsM) / volumeOf(limb.topologyFor({}).faces, limb.restM),
      0};
  for (std::size_t ring = 0; ring < limb.rings(); ++ring) {
    const std::size_t first = ring * SkinnedLimb::kSides;
    const double thickness = leastRadiusM(positionsM.subspan(first, SkinnedLimb::kSides)) /
                             leastRadiusM(std::span(limb.restM).subspan(first, SkinnedLimb::kSides));
    if (thickness >= found.thickness) continue;
    found.thickness = thickness;
    found.thinnestRing = ring;
  }
  std::vector<glm::dvec3> jointsM{limb.jointsM.front()};
  for (std::size_t bone = 0; bone < limb.bones(); ++bone)
    jointsM.push_back(motions[bone] * limb.jointsM[bone + 1]);
  for (std::size_t i = 0; i < limb.rings() * SkinnedLimb::kSides; ++i) {
    double nearestM = std::numeric_limits<double>::infinity();
    for (std::size_t bone = 0; bone < limb.bones(); ++bone)
      nearestM = std::min(nearestM, distanceToSegment(positionsM[i], jointsM[bone], jointsM[bone + 1]));
    found.bulge = std::max(found.bulge, nearestM / std::hypot(limb.restM[i].y, limb.restM[i].z - kHeightM));
  }
  return found;
}

}  // namespace ballrig
