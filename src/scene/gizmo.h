#pragma once

#include "scene/scene.h"

namespace ballrig {

/// An object whose position and XYZ Euler angles are two tracks.
struct GizmoTarget {
  std::string positionKey;
  std::string rotationKey;
  glm::dvec3 positionM;
  glm::dvec3 anglesDeg;
};

/// Adds a translation arrow along each world axis, and a rotation ring for each Euler angle.
void addGizmo(Scene& scene, const GizmoTarget& object, double sizeM, const std::string& highlighted);

}  // namespace ballrig
