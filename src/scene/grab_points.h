#pragma once

#include <string>

#include "scene/track_path.h"

namespace ballrig {

/// A point in the air that a track places.
struct GrabPoint {
  std::string key;
  glm::dvec3 place;
  Colour colour;
  double sizeM;         ///< Of the scene round it.
  bool planar = false;  ///< It stays at z = 0.
  HandleRole role = HandleRole::Plain;
};

/// A dot to drag, with a line down to the scene's ground that shows where it is.
void addGrabPoint(Scene& scene, const GrabPoint& point, const std::string& highlighted);

/// The track's way through the air, and its keys as smaller dots to drag.
void addKeyedPath(Scene& scene, const GrabPoint& point, const Track& track, const Selection& selection);

/// A ring round an axis, which turns one component of a track of angles.
struct GrabRing {
  std::string key;
  Sphere bounds;
  RingConstraint hinge;
  Colour colour;
};

void addGrabRing(Scene& scene, const GrabRing& ring, const std::string& highlighted);

}  // namespace ballrig
