#pragma once

#include <vector>

#include "lessons/roll/model/rolled_route.h"

namespace ballrig {

/// Maps of slip and gimbal lock over the floor. The Euler expressions depend on the ball's position and not
/// on its route, so they can be evaluated anywhere.
class ExpressionMaps {
 public:
  /// The other methods require that the route's RotationSource has `expressions`.
  explicit ExpressionMaps(const RolledRoute& route) : route_(route) {}

  /// The left ball's slip as a fraction of its speed, moving from `position` along `headingRad` (0 is +X), or
  /// along the worst heading if none is given. Nullopt where an expression is undefined.
  [[nodiscard]] std::optional<double> slipFraction(const glm::dvec2& position, double radiusM, double timeS,
                                                   std::optional<double> headingRad) const;

  /// The lock lines and the slip map cover the part of the floor that the camera looks at.
  void addLockLines(Scene& scene, const RollPose& pose, double timeS, const Camera& camera) const;
  void addSlipMap(Scene& scene, const RollPose& pose, double timeS, const Camera& camera,
                  std::optional<double> headingRad) const;

 private:
  /// A disc of the floor and the other inputs of a map: the cache key.
  struct Patch {
    glm::dvec2 centre;
    double reachM;
    double radiusM;
    double timeS;
    std::optional<double> headingRad{};

    /// Converts grid coordinates to a point on the floor.
    [[nodiscard]] glm::dvec2 pointAt(const glm::dvec2& gridPosition) const;
    bool operator==(const Patch&) const = default;
  };
  using Polyline = std::vector<glm::dvec3>;

  [[nodiscard]] Patch patchFor(const RollPose& pose, double timeS, const Camera& camera) const;
  [[nodiscard]] std::vector<Polyline> lockLinesIn(const Patch& patch) const;
  [[nodiscard]] Image slipMapOf(const Patch& patch) const;

  const RolledRoute& route_;
  Memo<Patch, std::vector<Polyline>> lockLines_;
  Memo<Patch, Image> slipMap_;
};

}  // namespace ballrig
