#pragma once

#include <string>

#include "scene/scene.h"
#include "scene/track_path.h"

namespace ballrig {

/// A draggable point in space, whose position is a track.
struct GrabPoint {
  std::string key;
  glm::dvec3 position;
  Colour colour;
  double sizeM;         ///< The size of the surrounding scene.
  bool planar = false;  ///< Constrained to z = 0.
  HandleRole role = HandleRole::Plain;
};

/// Adds a draggable dot, with a line down to the ground as a depth cue.
void addGrabPoint(Scene& scene, const GrabPoint& point, const std::string& highlighted);

/// Adds the track's 3D path, and its keys as smaller draggable dots.
void addKeyedPath(Scene& scene, const GrabPoint& point, const Track& track, const Selection& selection);

/// A ring round an axis, which turns one component of a track of angles.
struct GrabRing {
  std::string key;
  Sphere bounds;
  RingConstraint hinge;
  Colour colour;
};

void addGrabRing(Scene& scene, const GrabRing& ring, const std::string& highlighted);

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
