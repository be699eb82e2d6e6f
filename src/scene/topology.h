#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ballrig {

/// Three vertices, anticlockwise as seen from outside.
using Face = std::array<std::uint32_t, 3>;

/// How faces join their vertices and one another, which stays the same however the vertices move.
struct Topology {
  struct Edge {
    std::array<std::uint32_t, 2> ends;  ///< The lesser first.
    std::array<std::uint32_t, 2> faces;
    bool marked = false;  ///< It is drawn even where the surface is smooth.
  };

  Topology(std::vector<Face> allFaces, std::size_t vertices);

  [[nodiscard]] std::span<const std::uint32_t> facesAt(std::uint32_t vertex) const {
    return std::span(fans_).subspan(fanStarts_[vertex], fanStarts_[vertex + 1] - fanStarts_[vertex]);
  }

  std::vector<Face> faces;
  std::vector<Edge> edges;  ///< Those between two faces.

 private:
  std::vector<std::uint32_t> fans_;
  std::vector<std::size_t> fanStarts_;
};

/// The faces of a closed tube: `rings` rings of `sides` vertices each, which run anticlockwise about the way
/// from the first ring to the last, and then one vertex that closes the first end and one for the last.
/// Each quad is split along the diagonal that runs anticlockwise, or if `mirrored` along the other.
std::vector<Face> tubeFaces(std::uint32_t rings, std::uint32_t sides, bool mirrored = false);

/// Such a tube, with every so many of its rings and of its lengthwise lines marked.
Topology ruledTube(std::uint32_t rings, std::uint32_t sides, std::uint32_t ringStep, std::uint32_t sideStep,
                   bool mirrored);

}  // namespace ballrig
