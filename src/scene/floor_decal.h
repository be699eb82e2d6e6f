#pragma once

#include <memory>
#include <vector>

#include "roll/vectors.h"
#include "scene/image.h"

namespace ballrig {

/// A corner of a decal, in the layout that is uploaded to the GPU.
struct DecalVertex {
  glm::vec3 offsetM;  ///< From FloorDecal::originM.
  glm::vec2 across;   ///< Its length is 0 on the decal's centreline, and 1 at its edge.
  float strength;     ///< 0 to 1.
  float streakRadii;  ///< Distance perpendicular to the slide, so it is constant along a streak.
  glm::vec3 onBall;   ///< The point of the unit ball that touched here, in the ball's frame.
  glm::vec3 smear;    ///< How far over the ball that point slid while it touched.
};

/// What a ball has left on the floor, as triangles in the floor's frame.
struct FloorDecal {
  glm::dvec3 originM;
  std::vector<DecalVertex> vertices{};
  std::shared_ptr<const Image> ink{};  ///< The ball's texture for a print; null for skid marks.
};

}  // namespace ballrig
