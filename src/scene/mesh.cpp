#include "scene/mesh.h"

#include <algorithm>
#include <map>

namespace ballrig {

namespace {

/// Triangles whose normals are further apart than about 50 degrees meet in a crease.
constexpr double kSmoothCosine = 0.64;

using Place = std::array<long long, 3>;

Place placeOf(const glm::dvec3& point) {
  return {std::llround(point.x * 1e6), std::llround(point.y * 1e6), std::llround(point.z * 1e6)};
}

}  // namespace

Mesh::Mesh(std::span<const Triangle> triangles) {
  std::vector<std::pair<const Triangle*, glm::dvec3>> faces;
  std::map<Place, std::vector<glm::dvec3>> normalsAt;
  for (const Triangle& triangle : triangles) {
    const auto& corners = triangle.corners;
    const glm::dvec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (glm::length(area) < 1e-12) continue;
    faces.emplace_back(&triangle, glm::normalize(area));
    for (const glm::dvec3& corner : corners) normalsAt[placeOf(corner)].push_back(faces.back().second);
  }

  std::map<std::pair<Place, Place>, std::size_t> faceAlong;
  for (std::size_t face = 0; face < faces.size(); ++face) {
    const Triangle& triangle = *faces[face].first;
    const glm::dvec3& normal = faces[face].second;
    for (std::size_t i = 0; i < 3; ++i) {
      const glm::dvec3& corner = triangle.corners[i];
      const glm::dvec3& next = triangle.corners[(i + 1) % 3];
      glm::dvec3 smooth(0);
      for (const glm::dvec3& other : normalsAt[placeOf(corner)]) {
        if (glm::dot(other, normal) > kSmoothCosine) smooth += other;
      }
      vertices_.push_back({corner, glm::normalize(smooth), triangle.colour});
      radius_ = std::max(radius_, glm::length(corner));

      faceAlong[{placeOf(corner), placeOf(next)}] = face;
      const auto twin = faceAlong.find({placeOf(next), placeOf(corner)});
      if (twin == faceAlong.end()) continue;
      const auto& other = faces[twin->second];
      edges_.push_back(
          {{corner, next},
           {normal, other.second},
           glm::dot(normal, other.second) < kSmoothCosine || other.first->colour != triangle.colour});
    }
  }
}

std::vector<std::array<glm::dvec3, 2>> Mesh::outlineFrom(const glm::dvec3& eye) const {
  std::vector<std::array<glm::dvec3, 2>> outline;
  for (const Edge& edge : edges_) {
    const bool first = glm::dot(edge.normals[0], eye - edge.ends[0]) > 0;
    const bool second = glm::dot(edge.normals[1], eye - edge.ends[0]) > 0;
    if (first != second || (first && edge.sharp)) outline.push_back(edge.ends);
  }
  return outline;
}

void addQuad(std::vector<Triangle>& triangles, const std::array<glm::dvec3, 4>& corners, const Rgba& colour) {
  triangles.push_back({{corners[0], corners[1], corners[2]}, colour});
  triangles.push_back({{corners[0], corners[2], corners[3]}, colour});
}

}  // namespace ballrig
