#include "scene/picking.h"

namespace ballrig {

std::optional<Grab> pick(std::span<const Handle> handles, const Projection& projection,
                         const glm::dvec2& pixel, double reachPx) {
  const Ray ray = projection.rayThrough(pixel);
  for (const Handle& handle : handles) {
    if (const auto distanceM = distanceToSphere(ray, handle.bounds)) return Grab{handle, ray.at(*distanceM)};
  }
  std::optional<Grab> nearest;
  for (const Handle& handle : handles) {
    const glm::dvec3& centre = handle.bounds.centre;
    const auto place = projection.toPixel(centre);
    if (!place) continue;
    const double gapPx = glm::distance(*place, pixel) - handle.bounds.radiusM / projection.pixelM(centre);
    // Of two at the same place, the earlier keeps the click.
    if (gapPx >= reachPx) continue;
    reachPx = gapPx - 1;
    nearest = Grab{handle, ray.at(glm::dot(centre - ray.origin, ray.direction))};
  }
  return nearest;
}

}  // namespace ballrig
