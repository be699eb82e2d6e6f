#include "scene/camera.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ballrig {

namespace {

/// The focal length, in sides of the framing square. The field of view is about 30 degrees, narrow enough
/// that a ball still looks round near the edge of its pane.
constexpr double kFocalSquares = 1.9;
/// How far the camera's target may be from the scene's middle in depth, as a fraction of its distance.
constexpr double kMostAimOffset = 0.08;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

}  // namespace

glm::dmat3 Camera::worldFromView() const {
  const glm::dvec3 right(std::cos(yawRad), std::sin(yawRad), 0);
  const glm::dvec3 forward = std::cos(pitchRad) * glm::cross(kUp, right) - std::sin(pitchRad) * kUp;
  return {right, glm::cross(right, forward), forward};
}

Camera Camera::limited() const {
  return {target, std::remainder(yawRad, 2 * kPi), std::clamp(pitchRad, glm::radians(5.0), kPi / 2),
          std::clamp(distanceM, 2e-3, 2e7)};
}

Camera Camera::orbited(const glm::dvec2& dragPx) const {
  constexpr double kRadPerPx = 0.006;
  return Camera{target, yawRad - kRadPerPx * dragPx.x, pitchRad + kRadPerPx * dragPx.y, distanceM}.limited();
}

Camera Camera::panned(const glm::dvec2& dragRad) const {
  const glm::dvec3 right = worldFromView()[0];
  const glm::dvec3 away = glm::cross(kUp, right) / std::max(std::sin(pitchRad), 0.25);
  return {target + (away * dragRad.y - right * dragRad.x) * distanceM, yawRad, pitchRad, distanceM};
}

Camera Camera::zoomed(double notches) const {
  return magnified(std::pow(0.88, -notches));
}

Camera Camera::magnified(double factor) const {
  return Camera{target, yawRad, pitchRad, distanceM / factor}.limited();
}

Camera Camera::framing(std::span<const Sphere> spheres) const {
  if (spheres.empty()) return *this;
  // Move each side of the view frustum in until it touches a sphere. The vertical slope is smaller, to leave
  // room for the titles and notes.
  const glm::dvec2 slope = glm::dvec2(0.475, 0.38) / kFocalSquares;
  const glm::dmat3 axes = worldFromView();
  glm::dvec2 low(kInfinity);
  glm::dvec2 high(-kInfinity);
  double lowestM = kInfinity;
  for (const Sphere& sphere : spheres) {
    const glm::dvec3 view = sphere.centre * axes;
    const glm::dvec2 margin = sphere.radiusM * glm::sqrt(1.0 + slope * slope);
    low = glm::min(low, glm::dvec2(view) + slope * view.z - margin);
    high = glm::max(high, glm::dvec2(view) - slope * view.z + margin);
    lowestM = std::min(lowestM, sphere.centre.z);
  }
  const glm::dvec2 depths = (low - high) / (2.0 * slope);
  const glm::dvec3 from = axes * glm::dvec3((low + high) / 2.0, std::min(depths.x, depths.y));
  // The target is the pivot of an orbit. Behind something tall, or at a grazing angle, the line of sight
  // meets the lowest level so far away that an orbit about that point would swing the spheres out of view.
  const Bounds bounds = boundsOf(spheres);
  const double middleM = glm::dot((bounds.low + bounds.high) / 2.0 - from, axes[2]);
  const double distance = glm::clamp((lowestM - from.z) / axes[2].z, (1 - kMostAimOffset) * middleM,
                                     (1 + kMostAimOffset) * middleM);
  return Camera{from + distance * axes[2], yawRad, pitchRad, distance}.limited();
}

Camera Camera::closeTo(const Sphere& sphere, double paneFraction) const {
  return Camera{sphere.centre, yawRad, pitchRad, 2 * sphere.radiusM * kFocalSquares / paneFraction}.limited();
}

double Camera::paneFractionOf(const Sphere& sphere) const {
  return 2 * sphere.radiusM * kFocalSquares / glm::dot(sphere.centre - eye(), worldFromView()[2]);
}

Projection::Projection(const Camera& camera, const Rect& pane, double squarePx)
    : camera_(camera),
      pane_(pane),
      focalPx_(kFocalSquares * std::max(squarePx, 1.0)),
      worldFromView_(camera.worldFromView()),
      eye_(camera.eye()) {}

std::optional<glm::dvec2> Projection::toPixel(const glm::dvec3& world) const {
  const glm::dvec3 view = toView(world);
  return view.z >= nearM() ? std::optional(viewToPixel(view)) : std::nullopt;
}

Ray Projection::rayThrough(const glm::dvec2& pixel) const {
  const glm::dvec2 offset = pixel - pane_.centre();
  return {eye_, glm::normalize(worldFromView_ * glm::dvec3(offset.x, -offset.y, focalPx_))};
}

Rect Projection::boundsOf(const Sphere& sphere) const {
  const glm::dvec3 view = toView(sphere.centre);
  const double r = sphere.radiusM;
  if (view.z + r < nearM()) return {pane_.min, {0, 0}};
  if (view.z - r < nearM()) return pane_;
  glm::dvec2 low(kInfinity);
  glm::dvec2 high(-kInfinity);
  for (const double depth : {-r, r}) {
    low = glm::min(low, viewToPixel(view + glm::dvec3(-r, r, depth)) - 2.0);
    high = glm::max(high, viewToPixel(view + glm::dvec3(r, -r, depth)) + 2.0);
  }
  low = glm::clamp(low, pane_.min, pane_.max());
  return {low, glm::clamp(high, pane_.min, pane_.max()) - low};
}

Rect Projection::outlineBoundsOf(const glm::dmat4& worldFromBall) const {
  const glm::dvec3 centre = toView(glm::dvec3(worldFromBall[3]));
  const glm::dmat3 axes = glm::transpose(worldFromView_) * glm::dmat3(worldFromBall);
  const glm::dmat3 spread = axes * glm::transpose(axes);
  const double halfDepthM = std::sqrt(spread[2][2]);
  if (centre.z + halfDepthM < nearM()) return {pane_.min, {0, 0}};
  if (centre.z - halfDepthM < nearM()) return pane_;
  // The outline's dual conic: a plane through the eye, with normal n, touches the ellipsoid if n·Cn = 0.
  const glm::dmat3 conic = glm::outerProduct(centre, centre) - spread;
  const glm::dvec2 middle = glm::dvec2(conic[2]) / conic[2][2];
  const glm::dvec2 squared = middle * middle - glm::dvec2(conic[0][0], conic[1][1]) / conic[2][2];
  const glm::dvec2 middlePx = viewToPixel({middle, 1});
  const glm::dvec2 halfPx = focalPx_ * glm::sqrt(glm::max(squared, 0.0)) + 2.0;
  const glm::dvec2 low = glm::clamp(middlePx - halfPx, pane_.min, pane_.max());
  return {low, glm::clamp(middlePx + halfPx, pane_.min, pane_.max()) - low};
}

double Projection::retreatToShowM(const Sphere& sphere, const glm::dvec2& marginPx) const {
  const glm::dvec3 view = toView(sphere.centre);
  const glm::dvec2 slope = glm::max(pane_.size / 2.0 - marginPx, pane_.size / 4.0) / focalPx_;
  const glm::dvec2 depthsM =
      (glm::abs(glm::dvec2(view)) + sphere.radiusM * glm::sqrt(1.0 + slope * slope)) / slope;
  return std::max({depthsM.x - view.z, depthsM.y - view.z, 0.0});
}

Projection Projection::through(const Camera& camera) const {
  return {camera, pane_, focalPx_ / kFocalSquares};
}

}  // namespace ballrig
