#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "math/track.h"
#include "roll/cubic.h"
#include "roll/vectors.h"
#include "scene/palette.h"
#include "scene/topology.h"

namespace ballrig {

struct Triangle {
  std::array<glm::dvec3, 3> corners;  ///< Anticlockwise, seen from outside.
  Rgba colour;
};

/// Two triangles; the corners are anticlockwise.
void addQuad(std::vector<Triangle>& triangles, const std::array<glm::dvec3, 4>& corners, const Rgba& colour);

/// A solid of coloured triangles.
class Mesh {
 public:
  struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    Rgba colour;
  };

  /// Triangles that share corners and meet at a shallow angle are shaded as one surface.
  explicit Mesh(std::span<const Triangle> triangles);
  /// Takes a position and a colour per vertex. Fast enough for a surface that changes every frame.
  Mesh(const Topology& topology, std::span<const glm::dvec3> positions, std::span<const Rgba> colours);

  /// Triangles share a vertex where they agree on its normal and colour.
  [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }
  /// Indices of vertices, three for each triangle.
  [[nodiscard]] std::span<const std::uint32_t> corners() const { return corners_; }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  /// Whether the mesh is closed and faces outwards, so that back faces can be culled.
  [[nodiscard]] bool solid() const { return solid_; }
  /// The silhouette from `eye`, and the creases and marked edges that face it, all in the mesh's frame.
  [[nodiscard]] std::vector<std::array<glm::dvec3, 2>> outlineFrom(const glm::dvec3& eye) const;
  /// Only the marked edges that face `eye`.
  [[nodiscard]] std::vector<std::array<glm::dvec3, 2>> rulingsFrom(const glm::dvec3& eye) const;

 private:
  struct Edge {
    std::array<glm::vec3, 2> ends;
    std::array<glm::vec3, 2> normals;  ///< Of the triangles on either side.
    bool sharp;
    bool marked;
  };

  /// `colourAt` is given the indices of a face and of one of its positions.
  void build(const Topology& topology, std::span<const glm::dvec3> positions, const auto& colourAt);

  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> corners_;
  std::vector<Edge> edges_;
  Bounds bounds_{};
  bool solid_ = false;
};

/// The signed volume: negative if the faces point inwards. An open surface is closed through its centroid.
double volumeOf(std::span<const Face> faces, std::span<const glm::dvec3> positions);

/// A mesh at rest, with the skin or the morph targets that an animation package deforms it by.
struct DeformingMesh {
  struct Influences {
    std::array<std::uint16_t, 4> joints{};
    std::array<double, 4> weights{};
  };
  struct Target {
    std::string name;
    std::vector<glm::dvec3> movesM;
    Track weight;
  };

  std::vector<glm::dvec3> restM;
  std::vector<Face> faces;
  std::vector<Rgba> colours;
  /// Where each joint node under the same root rests, unrotated, in the nodes' order. They precede the mesh.
  std::vector<glm::dvec3> jointsRestM{};
  std::vector<Influences> influences{};  ///< One for each vertex, or none.
  std::vector<Target> targets{};
};

}  // namespace ballrig
