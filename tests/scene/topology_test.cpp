#include "scene/topology.h"

#include <gtest/gtest.h>

#include "scene/mesh.h"

namespace ballrig {

TEST(Mesh, TrianglesShareAVertexUnlessACreaseOrAColourPartsThem) {
  const auto verticesOfTwoSquares = [](const glm::dvec3& beyond, const Rgba& second) {
    std::vector<Triangle> triangles;
    const glm::dvec3 low = unitAxis(0);
    const glm::dvec3 high = unitAxis(0) + unitAxis(1);
    addQuad(triangles, {glm::dvec3(0), low, high, unitAxis(1)}, Rgba(1));
    addQuad(triangles, {low, low + beyond, high + beyond, high}, second);
    const Mesh mesh(triangles);
    for (std::size_t i = 0; i < 3 * triangles.size(); ++i) {
      const Mesh::Vertex& vertex = mesh.vertices()[mesh.corners()[i]];
      EXPECT_EQ(glm::dvec3(vertex.position), triangles[i / 3].corners.at(i % 3));
      EXPECT_EQ(vertex.colour, triangles[i / 3].colour);
    }
    return mesh.vertices().size();
  };
  EXPECT_EQ(verticesOfTwoSquares(unitAxis(0), Rgba(1)), 6U);
  EXPECT_EQ(verticesOfTwoSquares(-kUp, Rgba(1)), 8U);
  EXPECT_EQ(verticesOfTwoSquares(unitAxis(0), Rgba(0.5)), 8U);
}

TEST(Topology, IsClosedOnlyWithNoHoleAndNoFaceTurnedOver) {
  constexpr std::size_t kVertices = 4 * 6 + 2;
  std::vector<Face> faces = tubeFaces(4, 6);
  EXPECT_TRUE(Topology(faces, kVertices).closed);
  std::swap(faces.back()[0], faces.back()[1]);
  EXPECT_FALSE(Topology(faces, kVertices).closed);
  faces.pop_back();
  EXPECT_FALSE(Topology(faces, kVertices).closed);
  faces.pop_back();
  EXPECT_FALSE(Topology(faces, kVertices).closed);
}

}  // namespace ballrig
