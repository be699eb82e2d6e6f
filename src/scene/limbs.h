#pragma once

#include <memory>
#include <span>

#include "scene/mesh.h"

namespace ballrig {

/// A rounded, tapering bone. One that has no length is a ball.
struct Limb {
  glm::dvec3 from;
  glm::dvec3 to;
  double fromRadius;
  double toRadius;
};

enum class Detail { Coarse, Fine };

/// The side of each that faces `front` is paler, so that a twist about the bone can be seen.
std::shared_ptr<const Mesh> limbsMesh(std::span<const Limb> limbs, const Rgba& colour,
                                      const glm::dvec3& front, Detail detail = Detail::Fine);

}  // namespace ballrig
