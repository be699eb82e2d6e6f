#include "scene/picking.h"

#include "scene/figures.h"

namespace ballrig {

namespace {

bool isRound(const Handle& handle) {
  return !std::holds_alternative<RingConstraint>(handle.constraint) &&
         !std::holds_alternative<Brush>(handle.constraint);
}

/// The point of a ring that is nearest to a pixel on the screen. Where rings cross, the one in front wins.
std::optional<Grab> pickRing(std::span<const Handle> handles, const Projection& projection,
                             const glm::dvec2& pixel, double reachPx) {
  std::optional<Grab> best;
  double bestPx = 2 * reachPx;
  for (const Handle& handle : handles) {
    const auto* ring = std::get_if<RingConstraint>(&handle.constraint);
    if (ring == nullptr) continue;
    const Sphere& bounds = handle.bounds;
    const glm::dvec3 across = ring->roundAxis ? glm::cross(ring->axis, ring->spoke) : ring->axis;
    const auto points = circle(bounds.centre, across * bounds.radiusM, ring->spoke * bounds.radiusM);
    for (std::size_t i = 1; i < points.size(); ++i) {
      const auto from = projection.toPixel(points[i - 1]);
      const auto to = projection.toPixel(points[i]);
      if (!from || !to) continue;
      const double gapPx = distanceToSegment({pixel, 0}, {*from, 0}, {*to, 0});
      const double behind =
          (projection.toView(points[i]).z - projection.toView(bounds.centre).z) / bounds.radiusM;
      const double scorePx = gapPx + 0.4 * reachPx * behind;
      if (gapPx >= reachPx || scorePx >= bestPx) continue;
      bestPx = scorePx;
      best = Grab{handle, points[i]};
    }
  }
  return best;
}

/// The nearest of the handles' bodies that the ray passes through.
std::optional<Grab> pickBody(std::span<const Handle> handles, const Ray& ray) {
  const auto depthOf = [&](const glm::dvec3& point) { return glm::dot(point - ray.origin, ray.direction); };
  const auto offsetOf = [&](const glm::dvec3& point) { return point - ray.at(depthOf(point)); };
  std::optional<Grab> nearest;
  for (const Handle& handle : handles) {
    const std::vector<glm::dvec3>& points = handle.body.points;
    for (std::size_t i = 1; i < points.size(); ++i) {
      const double fraction =
          nearestFractionOfSegment(glm::dvec3(0), offsetOf(points[i - 1]), offsetOf(points[i]));
      const glm::dvec3 point = glm::mix(points[i - 1], points[i], fraction);
      const double depthM = depthOf(point);
      if (depthM <= 0 || glm::length(offsetOf(point)) > handle.body.radiusM) continue;
      if (!nearest || depthM < depthOf(nearest->point)) nearest = Grab{handle, ray.at(depthM)};
    }
  }
  return nearest;
}

}  // namespace

std::optional<Grab> pick(std::span<const Handle> handles, const Projection& projection,
                         const glm::dvec2& pixel, double reachPx) {
  // If the first handle is a dot, it wins even where an edge-on ring runs through it.
  if (!handles.empty() && std::holds_alternative<ScreenConstraint>(handles.front().constraint)) {
    const auto position = projection.toPixel(handles.front().bounds.centre);
    if (position && glm::distance(*position, pixel) < 1.3 * reachPx)
      return Grab{handles.front(), handles.front().bounds.centre};
  }
  if (auto ring = pickRing(handles, projection, pixel, 1.3 * reachPx)) return ring;
  const Ray ray = projection.rayThrough(pixel);
  for (const Handle& handle : handles) {
    const auto distanceM = distanceToSphere(ray, handle.bounds);
    if (!distanceM || !isRound(handle)) continue;
    const auto* plane = std::get_if<PlaneConstraint>(&handle.constraint);
    const bool flat = plane != nullptr && plane->flat;
    return Grab{handle,
                flat ? pointOnLevel(ray, handle.bounds.centre.z, 2 * *distanceM) : ray.at(*distanceM)};
  }

  std::optional<Grab> nearest;
  for (const Handle& handle : handles) {
    const glm::dvec3& centre = handle.bounds.centre;
    const auto position = projection.toPixel(centre);
    if (!position || !isRound(handle)) continue;
    const double gapPx = glm::distance(*position, pixel) - handle.bounds.radiusM / projection.pixelM(centre);
    // Of two handles at the same position, the earlier wins.
    if (gapPx >= reachPx) continue;
    reachPx = gapPx - 1;
    nearest = Grab{handle, ray.at(glm::dot(centre - ray.origin, ray.direction))};
  }
  if (nearest) return nearest;
  for (const Handle& handle : handles) {
    const auto* brush = std::get_if<Brush>(&handle.constraint);
    if (brush != nullptr && !brush->touch(ray).empty()) return Grab{handle, handle.bounds.centre};
  }
  return pickBody(handles, ray);
}

}  // namespace ballrig
