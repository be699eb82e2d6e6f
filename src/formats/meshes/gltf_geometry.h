#pragma once

#include <cstdint>
#include <vector>

#include "scene/scene.h"

namespace ballrig {

/// glTF has Y up. The values are converted, since a rotated root would leave every orientation off in
/// Blender.
inline std::vector<double> yUp(const glm::dvec3& v) {
  return {v.x, v.z, -v.y};
}
void appendFloats(std::vector<float>& floats, const std::vector<double>& values);

/// A shape as the triangles of a glTF mesh.
struct Geometry {
  std::vector<float> positions;
  std::vector<float> normals;
  std::vector<float> places;   ///< In the texture.
  std::vector<float> colours;  ///< Linear; none if a material gives the colour.
  std::vector<std::uint32_t> corners;

  void addVertex(const glm::dvec3& position, const glm::dvec3& normal, const glm::dvec2& place);
  void addTriangle(std::initializer_list<int> anticlockwise);
};

/// The unit sphere, wrapped as BallShape says.
Geometry sphereGeometry();
Geometry rectangleGeometry(const Bounds& bounds);
Geometry terrainGeometry(const Terrain& terrain);
Geometry meshGeometry(const Mesh& source);

}  // namespace ballrig
