#include "scene/topology.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ballrig {

Topology::Topology(std::vector<Face> allFaces, std::size_t vertices)
    : faces(std::move(allFaces)), fans_(3 * faces.size()), fanStarts_(vertices + 1) {
  std::vector<std::pair<std::array<std::uint32_t, 2>, std::uint32_t>> sides;
  sides.reserve(fans_.size());
  for (std::uint32_t face = 0; face < faces.size(); ++face) {
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t from = faces[face][i];
      const std::uint32_t to = faces[face][(i + 1) % 3];
      sides.push_back({{std::min(from, to), std::max(from, to)}, face});
      ++fanStarts_[from];
    }
  }
  std::partial_sum(fanStarts_.begin(), fanStarts_.end(), fanStarts_.begin());
  for (std::uint32_t face = 0; face < faces.size(); ++face) {
    for (const std::uint32_t vertex : faces[face]) fans_[--fanStarts_[vertex]] = face;
  }
  std::ranges::sort(sides);
  for (std::size_t i = 1; i < sides.size(); ++i) {
    if (sides[i].first == sides[i - 1].first)
      edges.push_back({sides[i].first, {sides[i - 1].second, sides[i].second}});
  }
  const auto runsUpwards = [&](const auto& side) {
    const Face& face = faces[side.second];
    const auto corner = static_cast<std::size_t>(std::ranges::find(face, side.first[0]) - face.begin());
    return face[(corner + 1) % 3] == side.first[1];
  };
  closed = sides.size() % 2 == 0;
  for (std::size_t i = 1; i < sides.size() && closed; i += 2)
    closed = sides[i].first == sides[i - 1].first && runsUpwards(sides[i]) != runsUpwards(sides[i - 1]);
}

std::vector<Face> tubeFaces(std::uint32_t rings, std::uint32_t sides, bool mirrored) {
  std::vector<Face> faces;
  const std::uint32_t last = (rings - 1) * sides;
  for (std::uint32_t side = 0; side < sides; ++side) {
    const std::uint32_t next = (side + 1) % sides;
    faces.push_back({rings * sides, next, side});
    faces.push_back({rings * sides + 1, last + side, last + next});
    for (std::uint32_t ring = 0; ring < last; ring += sides) {
      faces.push_back({ring + side, ring + next, ring + sides + (mirrored ? side : next)});
      faces.push_back({ring + (mirrored ? next : side), ring + sides + next, ring + sides + side});
    }
  }
  return faces;
}

Topology ruledTube(std::uint32_t rings, std::uint32_t sides, std::uint32_t ringStep, std::uint32_t sideStep,
                   bool mirrored) {
  Topology tube(tubeFaces(rings, sides, mirrored), std::size_t{rings} * sides + 2);
  for (Topology::Edge& edge : tube.edges) {
    const std::uint32_t from = edge.ends[0];
    const std::uint32_t to = edge.ends[1];
    const bool round = from / sides == to / sides && from / sides % ringStep == 0;
    edge.marked = to < rings * sides && (round || (to - from == sides && from % sides % sideStep == 0));
  }
  return tube;
}

}  // namespace ballrig
