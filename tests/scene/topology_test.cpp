#include "scene/topology.h"

#include <gtest/gtest.h>

namespace ballrig {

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
