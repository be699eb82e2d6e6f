#include <algorithm>
#include <cmath>
#include <vector>

#include "motion/rigs/mesh_queries.h"

namespace ballrig {

namespace {

struct Facet {
  std::span<const glm::dvec3, 3> corners;
  glm::dvec3 normal;
  double area;
};

/// The furthest that a corner is from the sphere's surface, in radii.
double strayOf(const Facet& facet, const Sphere& sphere) {
  double stray = 0;
  for (const glm::dvec3& corner : facet.corners)
    stray = std::max(stray, std::abs(glm::distance(corner, sphere.centre) / sphere.radiusM - 1));
  return stray;
}

/// Least squares on |p|² = 2 c·p + k, which is linear in the centre c. `originM` is near it, for precision.
Sphere sphereThrough(std::span<const Facet> facets, const glm::dvec3& originM) {
  glm::dmat4 products(0);
  glm::dvec4 sums(0);
  for (const Facet& facet : facets) {
    for (const glm::dvec3& corner : facet.corners) {
      const glm::dvec3 point = corner - originM;
      const glm::dvec4 row(2.0 * point, 1);
      products += facet.area * glm::outerProduct(row, row);
      sums += facet.area * glm::dot(point, point) * row;
    }
  }
  const glm::dvec4 solved = glm::inverse(products) * sums;
  const glm::dvec3 centre(solved);
  return {originM + centre, std::sqrt(solved.w + glm::dot(centre, centre))};
}

}  // namespace

std::optional<Sphere> sphereOfMesh(std::span<const glm::dvec3> corners) {
  std::vector<Facet> facets;
  double area = 0;
  glm::dvec3 middle(0);
  for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
    const glm::dvec3 across = glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]);
    if (glm::length(across) == 0) continue;
    facets.push_back({corners.subspan(i).first<3>(), glm::normalize(across), glm::length(across) / 2});
    area += facets.back().area;
    middle += facets.back().area * (corners[i] + corners[i + 1] + corners[i + 2]) / 3.0;
  }
  if (facets.size() < 20) return std::nullopt;
  middle /= area;

  Sphere sphere = sphereThrough(facets, middle);
  for (const double mostStray : {0.4, 0.25, 0.15, 0.08}) {
    std::erase_if(facets, [&](const Facet& facet) { return !(strayOf(facet, sphere) < mostStray); });
    if (facets.empty()) return std::nullopt;
    sphere = sphereThrough(facets, middle);
  }

  // The corners of a cube or a cylinder lie on a sphere too, but their faces cut deep into it.
  double roundArea = 0;
  glm::dvec3 lean(0);
  for (const Facet& facet : facets) {
    const double depth = glm::dot(facet.corners[0] - sphere.centre, facet.normal) / sphere.radiusM;
    if (std::abs(depth) < 0.78) continue;
    roundArea += facet.area;
    lean += facet.area * depth * facet.normal;
  }
  const bool whole =
      roundArea > 0.7 * 4 * kPi * sphere.radiusM * sphere.radiusM && glm::length(lean) < 0.2 * roundArea;
  return whole && roundArea > 0.6 * area ? std::optional(sphere) : std::nullopt;
}

}  // namespace ballrig
