#pragma once

#include <memory>
#include <span>

#include "scene/mesh.h"

namespace ballrig {

/// The red nose is at (1, 0, 0), the left wing towards +Y, and the fin and canopy towards +Z. The mesh is
/// pale above and dark below, and fits in the unit sphere.
std::shared_ptr<const Mesh> aeroplane();

/// A bone, drawn as a tapered capsule. With zero length it is a sphere.
struct Limb {
  glm::dvec3 from;
  glm::dvec3 to;
  double fromRadius;
  double toRadius;
};

enum class Detail { Coarse, Fine, Smooth };

/// The side of each limb that faces `front` is paler, so that a twist about the bone can be seen. A zero
/// `front` gives one colour.
std::shared_ptr<const Mesh> limbsMesh(std::span<const Limb> limbs, const Rgba& colour,
                                      const glm::dvec3& front, Detail detail = Detail::Fine);

}  // namespace ballrig
