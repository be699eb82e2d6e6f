#pragma once

#include <string>
#include <utility>
#include <vector>

#include "math/ray.h"
#include "scene/palette.h"
#include "scene/topology.h"

namespace ballrig {

/// A base mesh, ready to draw.
struct BaseShape {
  std::vector<glm::dvec3> positions;
  Topology topology;
  std::vector<Rgba> colours;
};

/// It faces +X.
BaseShape fish();

/// About the centroid, holding every point. It has some size, even if they are all one.
Sphere sphereRound(std::span<const glm::dvec3> points);

/// Each one's name, and what a scene calls it.
std::vector<std::pair<std::string, std::string>> madeTargetNames();

/// A target that a formula makes of any base.
std::vector<glm::dvec3> madeTarget(std::string_view sceneName, std::span<const glm::dvec3> base);

}  // namespace ballrig
