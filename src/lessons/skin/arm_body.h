#pragma once

#include <vector>

#include "motion/pose.h"
#include "scene/scene.h"

namespace ballrig {

/// The bust and the fingers that make the arm's skin read as an arm. They are rigid, and are not measured.
struct ArmBody {
  ArmBody(const Rgba& trunkColour, const Rgba& handColour);

  /// `hand` is the last bone's skinning transform.
  void addTo(Scene& scene, const Pose& hand) const;

  std::shared_ptr<const Mesh> bust;
  std::shared_ptr<const Mesh> fingers;
};

/// Bounds the bust, which never moves.
std::vector<Sphere> bustExtent();

}  // namespace ballrig
