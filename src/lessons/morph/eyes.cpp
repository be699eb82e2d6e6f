#include <algorithm>
#include <cmath>

#include "lessons/morph/built_in_shapes.h"
#include "math/placement.h"

namespace ballrig {

namespace {

/// A ball's texture with the pupil at its top pole.
Image eyeTexture() {
  constexpr int kRows = 64;
  Image image = Image::blank(1, kRows);
  for (int row = 0; row < kRows; ++row) {
    std::fill_n(image.rgba.begin() + static_cast<std::ptrdiff_t>(image.offsetOf(0, row)), 3,
                row < 13 ? 16 : 255);
    image.rgba[image.offsetOf(0, row) + 3] = 255;
  }
  return image;
}

/// Twice the area of the faces round a vertex, along their mean normal.
glm::dvec3 areaRound(const Topology& topology, std::uint32_t vertex, std::span<const glm::dvec3> positions) {
  glm::dvec3 sum(0);
  for (const std::uint32_t index : topology.facesAt(vertex)) {
    const Face& face = topology.faces[index];
    sum += glm::cross(positions[face[1]] - positions[face[0]], positions[face[2]] - positions[face[0]]);
  }
  return sum;
}

}  // namespace

void addEyes(Scene& scene, const BaseShape& base, std::span<const glm::dvec3> positions) {
  constexpr double kEyeM = 0.075;
  static const auto texture = std::make_shared<const Image>(eyeTexture());
  const std::size_t parent = scene.nodes.size() - 1;
  for (const std::uint32_t vertex : base.eyes) {
    const glm::dvec3 area = areaRound(base.topology, vertex, positions);
    const double growth =
        std::sqrt(glm::length(area) / glm::length(areaRound(base.topology, vertex, base.positions)));
    if (growth < 0.05) continue;
    const double radiusM = kEyeM * std::min(growth, 1.3);
    scene.nodes.push_back(
        {"Eye", parent,
         placedAt(scaledAxes(glm::dquat(kUp, glm::normalize(area)), radiusM * glm::dvec3(1, 1, 0.6)),
                  positions[vertex]),
         BallShape{.texture = texture, .detail = true}});
  }
}

}  // namespace ballrig
