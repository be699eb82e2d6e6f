#pragma once

#include <string>
#include <vector>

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
struct LimbRig {
  static constexpr std::uint32_t kSides = 24;

  std::vector<std::string> boneNames;
  std::vector<glm::dvec3> jointsM;  ///< Where each bone starts, and then where the last one ends.
  std::size_t elbow;                ///< The bone that `twist` and `bend` turn.
  RowsKey weightsKey;               ///< The scene key of its painted weights.
  std::vector<glm::dvec3> restM;    ///< As tubeFaces() orders them.
  Topology topology;
  Topology mirrored;  ///< For a positive twist, which would stretch the other's diagonals into creases.

  [[nodiscard]] std::size_t bones() const { return boneNames.size(); }
  [[nodiscard]] std::size_t rings() const { return restM.size() / kSides; }
  [[nodiscard]] const Topology& topologyFor(const LimbAngles& angles) const;
  /// From each bone's rest to its pose.
  [[nodiscard]] std::vector<Pose> motions(const LimbAngles& angles) const;
};

const LimbRig& tubeRig();
const LimbRig& armRig();
const LimbRig& rigOf(const Document& document);

/// A positive bend lifts the far bone.
glm::dvec3 bendAxis();

/// Blended across each joint, but for the vertices that the scene lists. Throws InputError for one that
/// has no weight at all.
std::vector<Weights> weightsOf(const Document& document);

/// What the skinned vertices measure, each as a share of the same at rest.
struct SkinMeasures {
  double thickness;  ///< The least distance from a vertex to the middle of its ring.
  double bulge;      ///< The greatest distance from a vertex to the bones.
  double volume;
  std::size_t thinnestRing;
};

SkinMeasures measure(const LimbRig& rig, const LimbAngles& angles, std::span<const glm::dvec3> placesM);

}  // namespace ballrig
