#pragma once

#include <span>

#include "roll/euler.h"
#include "scene/scene.h"
#include "scene/view.h"

namespace ballrig {

// A map of all rotations: the stereographic projection of the unit quaternions with w ≥ 0 into the unit ball.
// The identity is at the centre, and each 180° rotation is at two opposite points of the surface.

constexpr Overlay kRotationMapOverlay{"rotation_map"};

/// Along the rotation's axis, at tan(angle / 4).
glm::dvec3 mapPointOf(const glm::dquat& rotation);
/// Also for a point outside the ball, where w is negative.
glm::dquat rotationAtMapPoint(const glm::dvec3& point);

/// The map's outline, its equator and its axes.
void addMapFrame(Scene& scene, const Sphere& map, const Camera& camera);
/// Draws a path of rotations. The line breaks where it leaves the map's surface and re-enters opposite.
void addMapPath(Scene& scene, const Sphere& map, std::span<const glm::dquat> path, const Line& look);
/// Draws the rotations with this middle Euler angle, as a grid of the other two. At gimbal lock it collapses
/// to one arc.
void addEulerGrid(Scene& scene, const Sphere& map, EulerOrder order, double middleRad);

/// The map with a path on it, which must not be empty, seen from the direction of `camera`.
Inset rotationMapInset(std::span<const glm::dquat> path, const Colour& colour, const Camera& camera);

}  // namespace ballrig
