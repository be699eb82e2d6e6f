#pragma once

#include <functional>

#include "math/ray.h"

namespace ballrig {

/// Where a floor is, and how it rises and falls: what it takes to find the place under the cursor.
struct FloorMap {
  glm::dmat4 worldFromFloor{1};
  std::function<double(const glm::dvec2&)> heightM{};  ///< None for a floor at height 0.

  [[nodiscard]] double heightAt(const glm::dvec2& placeM) const { return heightM ? heightM(placeM) : 0; }
  [[nodiscard]] glm::dvec3 toWorld(const glm::dvec3& point) const {
    return worldFromFloor * glm::dvec4(point, 1);
  }
  [[nodiscard]] glm::dvec3 toFloor(const glm::dvec3& point) const {
    return (point - glm::dvec3(worldFromFloor[3])) * glm::dmat3(worldFromFloor);
  }

  /// The place on the floor that puts a point, which is `offsetM` from it, on a ray of the world: the nearest
  /// to `lastM`, if hills give a choice. `reachM` is as for pointOnLevel().
  [[nodiscard]] glm::dvec2 placeUnder(const Ray& ray, const glm::dvec3& offsetM, const glm::dvec2& lastM,
                                      double reachM) const;
};

}  // namespace ballrig
