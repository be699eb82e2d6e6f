#pragma once

#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

// A lesson can draw as if its floor were level and at the origin, and leave the rest to these.

/// The camera, as near as one that keeps the floor's Z up can be to it.
Camera cameraOnFloor(const Camera& camera, const FloorMap& floor);

/// Adds what `flat` has drawn to `scene`, raised by the height of the floor under it, in pieces of `pieceM`.
void drape(Scene flat, Scene& scene, double pieceM);

/// Takes the lines, labels, handles and ground from the floor's frame to the world.
void moveWithFloor(Scene& scene);

}  // namespace ballrig
