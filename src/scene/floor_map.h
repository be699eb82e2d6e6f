#pragma once

#include <functional>

#include "math/ray.h"

namespace ballrig {

/// A floor's transform and height field, used to find the floor point under the cursor.
struct FloorMap {
  glm::dmat4 worldFromFloor{1};
  std::function<double(const glm::dvec2&)> heightM{};  ///< None for a floor at height 0.

  [[nodiscard]] double heightAt(const glm::dvec2& positionM) const {
    return heightM ? heightM(positionM) : 0;
  }
  [[nodiscard]] glm::dvec3 toWorld(const glm::dvec3& point) const {
    return worldFromFloor * glm::dvec4(point, 1);
  }
  [[nodiscard]] glm::dvec3 toFloor(const glm::dvec3& point) const {
    return (point - glm::dvec3(worldFromFloor[3])) * glm::dmat3(worldFromFloor);
  }

  /// The floor position whose surface point plus `offsetM` lies on the world-space `ray`. If hills give
  /// several, returns the nearest to `lastM`. For `reachM`, see pointOnLevel().
  [[nodiscard]] glm::dvec2 positionUnder(const Ray& ray, const glm::dvec3& offsetM, const glm::dvec2& lastM,
                                         double reachM) const;
};

}  // namespace ballrig
