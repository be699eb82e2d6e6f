#pragma once

#include <vector>

#include "roll/rotation.h"
#include "scene/scene.h"

namespace ballrig {

// Shapes that several lessons draw.

/// A closed polyline, through `centre + first` and, a quarter turn later, `centre + second`.
std::vector<glm::dvec3> circle(const glm::dvec3& centre, const glm::dvec3& first, const glm::dvec3& second);

/// The arc that `centre + spoke` sweeps when rotated by `angleRad` about an axis through `centre`.
std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& axis, const glm::dvec3& spoke,
                            double angleRad);

/// A straight line in short segments, so that tubes can be depth-sorted against each other.
std::vector<glm::dvec3> rod(const glm::dvec3& from, const glm::dvec3& to);

/// A lit solid along the points.
Line tube(std::vector<glm::dvec3> points, const Colour& colour, double widthM);

/// An arbitrary unit vector perpendicular to `axis`.
glm::dvec3 perpendicularTo(const glm::dvec3& axis);

/// The unit vector perpendicular to `axis` that points most nearly from the body's centre to the eye.
glm::dvec3 spokeFacing(const Sphere& body, const glm::dvec3& axis, const glm::dvec3& eye);

/// An outlined dot and an outlined arrow, both drawn over whatever is in front of them.
Line dotOnTop(const glm::dvec3& position, const Colour& colour, double widthPx);
Line arrowOnTop(std::vector<glm::dvec3> points, const Colour& colour, double widthPx = 6);

/// Adds coloured text at `position`, on the side away from `owner`. `help` is a text id.
void addLabel(Scene& scene, const glm::dvec3& position, const glm::dvec3& owner, Message text,
              const Colour& colour, std::string help);

/// Adds an arrowOnTop() with a label at its tip.
void addArrow(Scene& scene, const glm::dvec3& from, const glm::dvec3& to, const Colour& colour, Message label,
              std::string help);

/// Draws the outline of a sphere as seen from `eye`, or nothing if the eye is inside it.
void addSilhouette(Scene& scene, const Sphere& sphere, const glm::dvec3& eye, const Colour& colour);

/// Draws a rotation: its axis through `body`, and a curved arrow for its angle on the side facing the eye.
void addAxisAngle(Scene& scene, const Sphere& body, const AxisAngle& turn, const glm::dvec3& eye,
                  const Colour& colour);

/// Lays the solids of `other` over `scene`, so that the two poses can be compared. Balls and pictures are
/// translucent, and meshes are outlines. An arrow shows the turn from the other ball to this one.
void addGhostOf(const Scene& other, Scene& scene, const Camera& camera, float opacity);

}  // namespace ballrig
