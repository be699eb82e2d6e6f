#pragma once

#include "scene/scene.h"

namespace ballrig {

/// An object whose place and XYZ Euler angles are two tracks.
struct Placed {
  std::string positionKey;
  std::string rotationKey;
  glm::dvec3 positionM;
  glm::dvec3 anglesDeg;
};

/// An arrow along each axis of the world to move it, and a ring for each angle to turn it.
void addGizmo(Scene& scene, const Placed& object, double sizeM, const std::string& highlighted);

}  // namespace ballrig
