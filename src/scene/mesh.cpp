#include "scene/mesh.h"

#include <algorithm>
#include <limits>
#include <map>
#include <optional>

#include "math/points.h"

namespace ballrig {

namespace {

/// Triangles whose normals are further apart than about 50 degrees meet in a crease.
constexpr double kSmoothCosine = 0.64;
/// At a vertex with more faces than this, only a sample is averaged, since comparing all pairs is quadratic.
constexpr std::size_t kFanSample = 32;

using GridCell = std::array<long long, 3>;

GridCell gridCellOf(const glm::dvec3& point) {
  return {std::llround(point.x * 1e6), std::llround(point.y * 1e6), std::llround(point.z * 1e6)};
}

glm::dvec3 areaOf(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  return glm::cross(b - a, c - a);
}

glm::vec3 smoothNormal(std::span<const std::uint32_t> fan, std::span<const glm::vec3> normals,
                       const glm::vec3& own) {
  // A degenerate face has no normal and covers no pixel, so any normal will do.
  if (own == glm::vec3(0)) return kUp;
  glm::vec3 sum(0);
  for (std::size_t i = 0; i < fan.size(); i += fan.size() / kFanSample + 1) {
    if (glm::dot(normals[fan[i]], own) > kSmoothCosine) sum += normals[fan[i]];
  }
  return sum == glm::vec3(0) ? own : glm::normalize(sum);
}

/// The mean normal of the faces round a vertex, if there is no crease between them, as is usual.
std::optional<glm::vec3> commonNormal(std::span<const std::uint32_t> fan,
                                      std::span<const glm::vec3> normals) {
  // Two normals that are this near to a third are within kSmoothCosine of each other.
  constexpr float kHalfwayCosine = 0.906F;
  glm::vec3 sum(0);
  for (const std::uint32_t face : fan) sum += normals[face];
  if (sum == glm::vec3(0)) return std::nullopt;
  const glm::vec3 mean = glm::normalize(sum);
  const bool smooth = std::ranges::all_of(
      fan, [&](std::uint32_t face) { return glm::dot(normals[face], mean) > kHalfwayCosine; });
  return smooth ? std::optional(mean) : std::nullopt;
}

}  // namespace

void Mesh::build(const Topology& topology, std::span<const glm::dvec3> positions, const auto& colourAt) {
  std::vector<glm::vec3> normals;
  normals.reserve(topology.faces.size());
  double sixfoldVolume = 0;
  for (const Face& face : topology.faces) {
    const glm::dvec3 area = areaOf(positions[face[0]], positions[face[1]], positions[face[2]]);
    const double size = glm::length(area);
    normals.emplace_back(size > 1e-100 ? area / size : glm::dvec3(0));
    sixfoldVolume += glm::dot(positions[face[0]], area);
  }
  solid_ = topology.closed && sixfoldVolume > 0;
  std::vector<std::optional<glm::vec3>> common(positions.size());
  for (std::uint32_t position = 0; position < common.size(); ++position)
    common[position] = commonNormal(topology.facesAt(position), normals);
  constexpr auto kNone = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> latestAt(positions.size(), kNone);
  vertices_.reserve(positions.size());
  corners_.reserve(3 * normals.size());
  for (std::size_t face = 0; face < normals.size(); ++face) {
    for (const std::uint32_t position : topology.faces[face]) {
      const std::optional<glm::vec3>& shared = common[position];
      const glm::vec3 normal =
          shared ? *shared : smoothNormal(topology.facesAt(position), normals, normals[face]);
      const Rgba colour = colourAt(face, position);
      std::uint32_t& latest = latestAt[position];
      if (latest == kNone || vertices_[latest].normal != normal || vertices_[latest].colour != colour) {
        latest = static_cast<std::uint32_t>(vertices_.size());
        vertices_.push_back({positions[position], normal, colour});
      }
      corners_.push_back(latest);
    }
  }
  if (!positions.empty()) bounds_ = {positions.front(), positions.front()};
  for (const glm::dvec3& position : positions)
    bounds_ = {glm::min(bounds_.low, position), glm::max(bounds_.high, position)};
  edges_.reserve(topology.edges.size());
  for (const Topology::Edge& edge : topology.edges) {
    const std::array sides{normals[edge.faces[0]], normals[edge.faces[1]]};
    edges_.push_back({{positions[edge.ends[0]], positions[edge.ends[1]]},
                      sides,
                      edge.marked || glm::dot(sides[0], sides[1]) < kSmoothCosine,
                      edge.marked});
  }
}

Mesh::Mesh(std::span<const Triangle> triangles) {
  std::map<GridCell, std::uint32_t> indices;
  std::vector<glm::dvec3> positions;
  std::vector<Face> faces;
  std::vector<Rgba> paints;
  for (const Triangle& triangle : triangles) {
    const auto& corners = triangle.corners;
    if (glm::length(areaOf(corners[0], corners[1], corners[2])) < 1e-12) continue;
    Face& face = faces.emplace_back();
    paints.push_back(triangle.colour);
    for (std::size_t i = 0; i < 3; ++i) {
      const auto entry =
          indices.try_emplace(gridCellOf(corners[i]), static_cast<std::uint32_t>(positions.size()));
      if (entry.second) positions.push_back(corners[i]);
      face[i] = entry.first->second;
    }
  }
  const Topology topology(std::move(faces), positions.size());
  build(topology, positions, [&](std::size_t face, std::uint32_t /*position*/) { return paints[face]; });
}

Mesh::Mesh(const Topology& topology, std::span<const glm::dvec3> positions, std::span<const Rgba> colours) {
  build(topology, positions, [&](std::size_t /*face*/, std::uint32_t position) { return colours[position]; });
}

std::vector<std::array<glm::dvec3, 2>> Mesh::outlineFrom(const glm::dvec3& eye) const {
  std::vector<std::array<glm::dvec3, 2>> outline;
  for (const Edge& edge : edges_) {
    const glm::vec3 sight = glm::vec3(eye) - edge.ends[0];
    const bool first = glm::dot(edge.normals[0], sight) > 0;
    const bool second = glm::dot(edge.normals[1], sight) > 0;
    if (first != second || (first && edge.sharp)) outline.push_back({edge.ends[0], edge.ends[1]});
  }
  return outline;
}

std::vector<std::array<glm::dvec3, 2>> Mesh::rulingsFrom(const glm::dvec3& eye) const {
  std::vector<std::array<glm::dvec3, 2>> rulings;
  for (const Edge& edge : edges_) {
    if (edge.marked && glm::dot(edge.normals[0] + edge.normals[1], glm::vec3(eye) - edge.ends[0]) > 0)
      rulings.push_back({edge.ends[0], edge.ends[1]});
  }
  return rulings;
}

void addQuad(std::vector<Triangle>& triangles, const std::array<glm::dvec3, 4>& corners, const Rgba& colour) {
  triangles.push_back({{corners[0], corners[1], corners[2]}, colour});
  triangles.push_back({{corners[0], corners[2], corners[3]}, colour});
}

double volumeOf(std::span<const Face> faces, std::span<const glm::dvec3> positions) {
  const glm::dvec3 middle = centroidOf(positions);
  double sixfold = 0;
  for (const Face& face : faces)
    sixfold += glm::dot(positions[face[0]] - middle,
                        areaOf(positions[face[0]], positions[face[1]], positions[face[2]]));
  return sixfold / 6;
}

}  // namespace ballrig
