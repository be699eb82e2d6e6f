#pragma once

#include <memory>

#include "scene/mesh.h"

namespace ballrig {

/// The red nose is at (1, 0, 0), the left wing towards +Y, and the fin and canopy towards +Z. The mesh is
/// pale above and dark below, and fits in the unit sphere.
std::shared_ptr<const Mesh> aeroplane();

}  // namespace ballrig
