#pragma once

#include "scene/scene.h"

namespace ballrig {

/// Lays the solids of `other` over `scene`, so that the two poses can be compared. Balls and pictures are
/// translucent, and meshes are outlines. An arrow shows the turn from the other ball to this one.
void addGhostOf(const Scene& other, Scene& scene, const Camera& camera, float opacity);

}  // namespace ballrig
