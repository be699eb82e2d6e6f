#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ballrig {

/// Three vertices, anticlockwise as seen from outside.
using Face = std::array<std::uint32_t, 3>;

/// A mesh's connectivity, which stays the same however the vertices move.
struct Topology {
  struct Edge {
    std::array<std::uint32_t, 2> ends;  ///< Vertex indices, the lower first.
    std::array<std::uint32_t, 2> faces;
    bool marked = false;  ///< Drawn even where the surface is smooth.
  };

  Topology(std::vector<Face> allFaces, std::size_t vertices);

  [[nodiscard]] std::span<const std::uint32_t> facesAt(std::uint32_t vertex) const {
    return std::span(fans_).subspan(fanStarts_[vertex], fanStarts_[vertex + 1] - fanStarts_[vertex]);
  }

  std::vector<Face> faces;
  std::vector<Edge> edges;  ///< Only the edges that two faces share.
  bool closed = false;      ///< Watertight: each edge is used equally often in both directions.

 private:
  std::vector<std::uint32_t> fans_;
  std::vector<std::size_t> fanStarts_;
};

/// The faces of a capped tube. The vertices are `rings` rings of `sides` each, anticlockwise about the
/// direction from the first ring to the last, then the first cap's centre and the last cap's centre.
/// Each quad is split along the diagonal that runs anticlockwise, or along the other if `mirrored`.
std::vector<Face> tubeFaces(std::uint32_t rings, std::uint32_t sides, bool mirrored = false);

/// A tubeFaces() tube with every `ringStep`-th ring and every `sideStep`-th lengthwise line marked.
Topology ruledTube(std::uint32_t rings, std::uint32_t sides, std::uint32_t ringStep, std::uint32_t sideStep,
                   bool mirrored);

}  // namespace ballrig
