#pragma once

#include <memory>
#include <vector>

#include "roll/vectors.h"
#include "scene/image.h"

namespace ballrig {

/// Half the width of a skid mark, in radii of the ball: about that of a tyre on a wheel.
constexpr double kSkidHalfWidthRadii = 0.3;
/// The fraction of slip at which a skid mark is as dark as it gets.
constexpr double kDarkestSlip = 0.7;

/// A corner of a decal, in the layout that is uploaded to the GPU.
struct DecalVertex {
  glm::vec3 offsetM;   ///< From FloorDecal::originM.
  glm::vec2 across;    ///< Its length is 0 on the decal's centreline, and 1 at its edge.
  float strength;      ///< 0 to 1.
  glm::vec3 onBall{};  ///< The point of the unit ball that touched here, in the ball's frame.
  glm::vec3 smear{};   ///< How far over the ball that point slid while it touched.
};

/// What a ball has left on the floor, as triangles in the floor's frame.
struct FloorDecal {
  glm::dvec3 originM;
  std::vector<DecalVertex> vertices{};
  std::shared_ptr<const Image> ink{};  ///< The ball's texture for a print; null for skid marks.
};

}  // namespace ballrig
