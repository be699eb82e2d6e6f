#pragma once

#include <vector>

#include "math/rotation.h"
#include "scene/scene.h"

namespace ballrig {

// Shapes that several lessons draw.

/// Closed, through `centre + first` and then `centre + second`.
std::vector<glm::dvec3> circle(const glm::dvec3& centre, const glm::dvec3& first, const glm::dvec3& second);

/// `centre + spoke`, turned about an axis through `centre` by up to `angleRad`.
std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& axis, const glm::dvec3& spoke,
                            double angleRad);

/// In short pieces, which tubes need in order to pass behind one another.
std::vector<glm::dvec3> rod(const glm::dvec3& from, const glm::dvec3& to);

/// Some unit vector that is square to `axis`.
glm::dvec3 squareTo(const glm::dvec3& axis);

/// Each has an edge, and shows through what is in front of it.
Line dotOnTop(const glm::dvec3& place, const Colour& colour, double widthPx);
Line arrowOnTop(std::vector<glm::dvec3> points, const Colour& colour, double widthPx = 4);

/// Such an arrow, with a label at its tip.
void addArrow(Scene& scene, const glm::dvec3& from, const glm::dvec3& to, const Colour& colour, Message label,
              std::string help);

/// A turn's axis through a body, with a curved arrow of its angle round the side that faces the eye.
void addTurn(Scene& scene, const Sphere& body, const AxisAngle& turn, const glm::dvec3& eye,
             const Colour& colour);

}  // namespace ballrig
