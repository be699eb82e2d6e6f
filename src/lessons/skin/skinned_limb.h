#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/memo.h"
#include "document/document.h"
#include "motion/deform/skinning.h"
#include "scene/topology.h"

namespace ballrig {

/// The angles of the lesson's joints.
struct LimbAngles {
  double twistDeg = 0;
  double bendDeg = 0;
  glm::dvec3 shoulderDeg{0};
  glm::dvec3 wristDeg{0};
};

/// A mesh of rings round a row of bones, which rest along X.
struct SkinnedLimb {
  static constexpr std::uint32_t kSides = 24;

  std::vector<std::string> boneNames;
  std::vector<glm::dvec3> jointsM;  ///< Where each bone starts, and then where the last one ends.
  std::size_t elbow;                ///< The bone that `twist` and `bend` rotate.
  RowsKey weightsKey;               ///< The scene key of the painted weights.
  std::vector<glm::dvec3> restM;    ///< Rest positions of the vertices, in tubeFaces() order.
  /// Built lazily, to keep start-up fast. The second splits its quads along the other diagonal, since a
  /// positive twist would crease the first.
  std::array<Memo<bool, Topology>, 2> topologies{};

  [[nodiscard]] std::size_t bones() const { return boneNames.size(); }
  [[nodiscard]] std::size_t rings() const { return restM.size() / kSides; }
  [[nodiscard]] const Topology& topologyFor(const LimbAngles& angles) const;
  /// Each bone's skinning transform, from the rest pose to the current pose.
  [[nodiscard]] std::vector<Pose> motions(const LimbAngles& angles) const;
};

const SkinnedLimb& tubeLimb();
const SkinnedLimb& armLimb();
const SkinnedLimb& limbOf(const Document& document);

/// A positive bend lifts the far bone.
inline const glm::dvec3 kBendAxis = -unitAxis(1);

/// Each vertex's weights: blended across the joints, unless the scene has painted that vertex. Throws
/// InputError for a painted vertex whose weights sum to zero.
std::vector<Weights> weightsOf(const Document& document);

/// Measures of the skinned mesh, each as a fraction of its value at rest.
struct SkinMeasures {
  double thickness;  ///< The least distance from a vertex to the middle of its ring.
  double bulge;      ///< The greatest distance from a vertex to the bones.
  double volume;
  std::size_t thinnestRing;
};

SkinMeasures measure(const SkinnedLimb& limb, const LimbAngles& angles,
                     std::span<const glm::dvec3> positionsM);

}  // namespace ballrig
