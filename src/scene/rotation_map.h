#pragma once

#include <span>

#include "math/euler.h"
#include "scene/scene.h"
#include "scene/view.h"

namespace ballrig {

// The map of all rotations: the stereographic picture of the unit quaternions with w ≥ 0. It fills the unit
// ball. No rotation is at its centre, and a half turn is at two opposite points of its skin.

constexpr Overlay kRotationMapOverlay{"rotation_map"};

/// Along the rotation's axis, at tan(angle / 4).
glm::dvec3 mapPointOf(const glm::dquat& rotation);
/// Also for a point outside the ball, where w is negative.
glm::dquat rotationAtMapPoint(const glm::dvec3& point);

/// The map's outline, its equator and its axes.
void addMapFrame(Scene& scene, const Sphere& map, const Camera& camera);
/// The line breaks where the path leaves the skin and comes back on the other side.
void addMapPath(Scene& scene, const Sphere& map, std::span<const glm::dquat> path, const Line& look);
/// Every rotation that has this middle angle, as lines of the other two. At gimbal lock they all fall on one
/// arc.
void addEulerGrid(Scene& scene, const Sphere& map, EulerOrder order, double middleRad);

/// The map with a path on it, which must not be empty, seen from the direction of `camera`.
Inset rotationMapInset(std::span<const glm::dquat> path, const Colour& colour, const Camera& camera);

}  // namespace ballrig
