#pragma once

#include <cstdint>
#include <vector>

#include "scene/mesh.h"
#include "scene/scene.h"

namespace ballrig {

/// Converts from Z up to glTF's Y up. Rotating the root node instead would leave every orientation wrong in
/// Blender.
inline std::vector<double> yUp(const glm::dvec3& v) {
  return {v.x, v.z, -v.y};
}
void appendFloats(std::vector<float>& floats, const std::vector<double>& values);

/// A shape as the triangles of a glTF mesh.
struct Geometry {
  std::vector<float> positions;
  std::vector<float> normals;
  std::vector<float> uvs;      ///< Texture coordinates.
  std::vector<float> colours;  ///< Linear RGB; empty if a material gives the colour.
  std::vector<std::uint32_t> corners;

  void addVertex(const glm::dvec3& position, const glm::dvec3& normal, const glm::dvec2& uv);
  void addColour(const Rgba& colour);
  void addTriangle(std::initializer_list<int> anticlockwise);
};

/// The unit sphere, with the texture mapping that BallShape describes.
Geometry sphereGeometry();
Geometry rectangleGeometry(const Bounds& bounds);
Geometry terrainGeometry(const Terrain& terrain);
Geometry meshGeometry(const Mesh& source);
/// Keeps the order of the vertices, and shades them smooth. `movesM` is empty, or displaces each vertex.
Geometry deformingGeometry(const DeformingMesh& source, std::span<const glm::dvec3> movesM = {});

}  // namespace ballrig
