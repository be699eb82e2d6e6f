#pragma once

#include <string>

#include "marking/verdict.h"
#include "support/checks.h"

namespace ballrig {

/// A student's scene, with its rig worked out from the definitions and none of the product's code.
struct MadeRig {
  Verdict mistake = verdicts::kRolls;
  std::string name = "Ball";
  std::vector<glm::dvec2> cornersRadii{{0, 0}, {3, 1}, {1, 4}, {-2, 2}};
  int framesEach = 20;
  double radiusM = 0.5;
  double meshRadius = 1;  ///< The ball's own scale makes up the rest.
  double parentScale = 1;
  double fps = 30;
  glm::dquat firstPose = kNoRotation;
  glm::dquat floorTilt = kNoRotation;
  double floorSpinRadPerS = 0;
  bool floorMesh = true;
  bool flipsSigns = false;  ///< Every other key is -q.

  static MadeRig drawnBy(Random& random, Verdict mistake);
  [[nodiscard]] double pathLengthM() const;
  /// One .gltf, with its buffer inside, or in `bufferFile` if that is given.
  [[nodiscard]] std::string gltf(const std::string& bufferFile = "") const;
};

}  // namespace ballrig
