#pragma once

#include <memory>

#include "scene/mesh.h"

namespace ballrig {

/// Its red nose is at +X, 1 from the middle, its left wing at +Y, and its fin and canopy at +Z. It is pale
/// above and dark below, and fits in the unit sphere.
std::shared_ptr<const Mesh> aeroplane();

}  // namespace ballrig
