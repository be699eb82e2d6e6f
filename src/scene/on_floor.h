#pragma once

#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

// A lesson draws as if its floor were level and at the origin; these functions map that to the real floor.

/// The camera in the floor's frame. Any roll is lost, because a Camera keeps Z up.
Camera cameraOnFloor(const Camera& camera, const FloorMap& floor);

/// Adds `flat` to `scene`, raised by the floor's height. Lines are subdivided into segments of `pieceM`.
void drape(Scene flat, Scene& scene, double pieceM);

/// Transforms the lines, labels, handles and ground from the floor's frame to the world.
void moveWithFloor(Scene& scene);

}  // namespace ballrig
