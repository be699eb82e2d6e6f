#include <algorithm>
#include <limits>

#include "lessons/morph/morph_set.h"
#include "math/points.h"

namespace ballrig {

namespace {

using VertexPair = std::pair<std::uint32_t, std::uint32_t>;

/// Sorted. An edge is listed once for each face that has it.
std::vector<VertexPair> edgesOf(std::span<const Face> faces) {
  std::vector<VertexPair> edges;
  for (const Face& face : faces) {
    for (std::size_t i = 0; i < 3; ++i) edges.emplace_back(std::minmax(face[i], face[(i + 1) % 3]));
  }
  std::ranges::sort(edges);
  return edges;
}

/// Total edge length divided by total distance from the centroid, so that it is independent of scale.
double relativeLength(std::span<const VertexPair> edges, std::span<const glm::dvec3> positions) {
  double length = 0;
  for (const VertexPair& edge : edges) length += glm::distance(positions[edge.first], positions[edge.second]);
  const glm::dvec3 centre = centroidOf(positions);
  double spread = 0;
  for (const glm::dvec3& position : positions) spread += glm::distance(position, centre);
  return spread > 0 ? length / spread : 0;
}

}  // namespace

std::optional<std::vector<glm::dvec3>> renumberedToBase(const Polyhedron& base, const Polyhedron& target) {
  if (base.corners.size() != target.corners.size() || base.corners == target.corners) return std::nullopt;
  constexpr auto kNone = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> inTarget(base.positions.size(), kNone);
  std::vector<std::uint32_t> inBase = inTarget;
  std::vector<glm::dvec3> positions = base.positions;  // A vertex of no face stays where it is.
  for (std::size_t i = 0; i < base.corners.size(); ++i) {
    const std::uint32_t own = base.corners[i];
    const std::uint32_t other = target.corners[i];
    if (inTarget[own] == kNone && inBase[other] == kNone) {
      inTarget[own] = other;
      inBase[other] = own;
    }
    if (inTarget[own] != other) return std::nullopt;
    positions[own] = target.positions[other];
  }
  return positions;
}

bool looksReordered(const Polyhedron& base, const Polyhedron& target) {
  // Even if every quad is split along its other diagonal, two thirds of the edges still match.
  constexpr double kLeastShared = 0.6;
  constexpr double kMostStretch = 2.5;
  if (!target.corners.empty() && base.corners == target.corners) return false;
  const std::vector<VertexPair> edges = edgesOf(base.faces);
  if (target.faces.empty())
    return relativeLength(edges, target.positions) > kMostStretch * relativeLength(edges, base.positions);
  const auto shared = std::ranges::count_if(
      edgesOf(target.faces), [&](const VertexPair& edge) { return std::ranges::binary_search(edges, edge); });
  const bool triangles =
      base.corners.size() == 3 * base.faces.size() && target.corners.size() == 3 * target.faces.size();
  const double least = triangles ? 1 : kLeastShared;
  return static_cast<double>(shared) < least * static_cast<double>(3 * target.faces.size());
}

}  // namespace ballrig
