#include "formats/meshes/gltf_geometry.h"

#include <cmath>
#include <glm/gtc/color_space.hpp>

namespace ballrig {

void appendFloats(std::vector<float>& floats, const std::vector<double>& values) {
  for (const double value : values) floats.push_back(static_cast<float>(value));
}

void Geometry::addVertex(const glm::dvec3& position, const glm::dvec3& normal, const glm::dvec2& uv) {
  appendFloats(positions, yUp(position));
  appendFloats(normals, yUp(normal));
  appendFloats(uvs, {uv.x, uv.y});
}

void Geometry::addColour(const Rgba& colour) {
  const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(colour));
  appendFloats(colours, {linear.r, linear.g, linear.b});
}

void Geometry::addTriangle(std::initializer_list<int> anticlockwise) {
  for (const int corner : anticlockwise) corners.push_back(static_cast<std::uint32_t>(corner));
}

Geometry sphereGeometry() {
  constexpr int kRows = 32;
  constexpr int kColumns = 64;
  Geometry mesh;
  for (int row = 0; row <= kRows; ++row) {
    for (int column = 0; column <= kColumns; ++column) {
      const glm::dvec2 uv(static_cast<double>(column) / kColumns, static_cast<double>(row) / kRows);
      const double longitude = (2 * uv.x - 1) * kPi;
      const double across = std::sin(uv.y * kPi);
      const glm::dvec3 point(across * std::cos(longitude), across * std::sin(longitude),
                             std::cos(uv.y * kPi));
      mesh.addVertex(point, point, uv);
      if (row == kRows || column == kColumns) continue;
      const int here = row * (kColumns + 1) + column;
      const int below = here + kColumns + 1;
      if (row > 0) mesh.addTriangle({here, below, here + 1});
      if (row < kRows - 1) mesh.addTriangle({here + 1, below, below + 1});
    }
  }
  return mesh;
}

Geometry rectangleGeometry(const Bounds& bounds) {
  Geometry mesh;
  for (const glm::dvec2& uv : {glm::dvec2(0, 0), glm::dvec2(1, 0), glm::dvec2(1, 1), glm::dvec2(0, 1)}) {
    mesh.addVertex({glm::mix(glm::dvec2(bounds.low), glm::dvec2(bounds.high), uv), 0}, kUp, {uv.x, 1 - uv.y});
  }
  mesh.addTriangle({0, 1, 2});
  mesh.addTriangle({0, 2, 3});
  return mesh;
}

Geometry terrainGeometry(const Terrain& terrain) {
  Geometry mesh;
  for (const Terrain::Vertex& vertex : terrain.vertices)
    mesh.addVertex(terrain.originM + glm::dvec3(vertex.offsetM), vertex.normal, {0, 0});
  mesh.corners = terrain.corners;
  return mesh;
}

Geometry meshGeometry(const Mesh& source) {
  Geometry mesh;
  for (const Mesh::Vertex& vertex : source.vertices()) {
    mesh.addVertex(vertex.position, vertex.normal, {0, 0});
    mesh.addColour(vertex.colour);
  }
  mesh.corners.assign(source.corners().begin(), source.corners().end());
  return mesh;
}

Geometry deformingGeometry(const DeformingMesh& source, std::span<const glm::dvec3> movesM) {
  std::vector<glm::dvec3> positionsM = source.restM;
  for (std::size_t i = 0; i < movesM.size(); ++i) positionsM[i] += movesM[i];
  Geometry mesh;
  std::vector<glm::dvec3> normals(positionsM.size(), glm::dvec3(0));
  for (const Face& face : source.faces) {
    const glm::dvec3 area =
        glm::cross(positionsM[face[1]] - positionsM[face[0]], positionsM[face[2]] - positionsM[face[0]]);
    for (const std::uint32_t corner : face) normals[corner] += area;
    mesh.corners.insert(mesh.corners.end(), face.begin(), face.end());
  }
  for (std::size_t i = 0; i < positionsM.size(); ++i) {
    mesh.addVertex(positionsM[i], glm::length(normals[i]) > 0 ? glm::normalize(normals[i]) : kUp, {0, 0});
    mesh.addColour(source.colours[i]);
  }
  return mesh;
}

}  // namespace ballrig
