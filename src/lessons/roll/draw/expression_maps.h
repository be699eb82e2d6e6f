#pragma once

#include <array>
#include <vector>

#include "lessons/roll/model/rolled_route.h"

namespace ballrig {

/// What the expressions would do anywhere on the floor: since they know only the ball's place, that can be
/// mapped.
class ExpressionMaps {
 public:
  /// Nothing may be asked of it unless the route's RotationSource has a `rig`.
  explicit ExpressionMaps(const RolledRoute& route) : route_(route) {}

  /// The left ball's slip as a share of its speed, when pushed from `place` along a heading (0 for +X), or
  /// else along the worst one. None where an expression is undefined.
  [[nodiscard]] std::optional<double> slipShare(const glm::dvec2& place, double radiusM, double timeS,
                                                std::optional<double> headingRad) const;

  /// Both cover the part of the floor that the camera looks at.
  void addLockLines(Scene& scene, const RollPose& pose, double timeS, const Camera& camera) const;
  void addSlipMap(Scene& scene, const RollPose& pose, double timeS, const Camera& camera,
                  std::optional<double> headingRad) const;

 private:
  /// A disc of the floor, and all else that a map of it depends on.
  struct Patch {
    glm::dvec2 centre;
    double reachM;
    double radiusM;
    double timeS;
    std::optional<double> headingRad{};

    /// From a place in the square grid that covers it.
    [[nodiscard]] glm::dvec2 pointAt(const glm::dvec2& gridPlace) const;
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
