#include "scene/floor_map.h"

namespace ballrig {

glm::dvec2 FloorMap::positionUnder(const Ray& ray, const glm::dvec3& offsetM, const glm::dvec2& lastM,
                                   double reachM) const {
  const Ray shifted{toFloor(ray.origin) - offsetM, ray.direction * glm::dmat3(worldFromFloor)};
  if (!heightM) return pointOnLevel(shifted, 0, reachM);
  const double guessM = glm::distance(shifted.origin, glm::dvec3(lastM, heightM(lastM)));
  const auto distanceM = distanceToTerrain(shifted, heightM, guessM, reachM / 2);
  return distanceM ? glm::dvec2(shifted.at(*distanceM)) : lastM;
}

}  // namespace ballrig
