#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "math/ray.h"
#include "scene/palette.h"
#include "scene/scene.h"
#include "scene/topology.h"

namespace ballrig {

/// A base mesh, ready to draw.
struct BaseShape {
  std::vector<glm::dvec3> positions;
  Topology topology;
  std::vector<Rgba> colours;
  std::vector<std::uint32_t>
      eyes{};  ///< The vertices where an eye is attached. An eye is too small for vertex colours.
};

/// The fish faces +X.
BaseShape fish();

/// A bounding sphere about the centroid. Its radius is positive even if the points coincide.
Sphere sphereRound(std::span<const glm::dvec3> points);

/// The pair (NAME, `builtin:NAME`) for each built-in target.
std::vector<std::pair<std::string, std::string>> madeTargetNames();

/// Computes a built-in morph target from any base mesh.
std::vector<glm::dvec3> builtInTarget(std::string_view sceneName, std::span<const glm::dvec3> base);

/// Adds the shape's eyes as children of the scene's last node, on its blended `positions`. They shrink with
/// the skin round them.
void addEyes(Scene& scene, const BaseShape& base, std::span<const glm::dvec3> positions);

}  // namespace ballrig
