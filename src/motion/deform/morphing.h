#pragma once

#include <span>
#include <vector>

#include "motion/pose.h"

namespace ballrig {

enum class MorphRule {
  Straight,  ///< Each vertex goes in a straight line.
  Turning,   ///< Linear with each target's best-fit rotation removed; that rotation is slerped.
};

/// A base shape and its morph targets, all with the same number of vertices.
class Morph {
 public:
  explicit Morph(std::vector<glm::dvec3> base);

  void addTarget(std::span<const glm::dvec3> target);
  /// Takes one weight per target. Returns all the vertices, or `count` of them from `first`.
  [[nodiscard]] std::vector<glm::dvec3> blended(std::span<const double> weights, MorphRule rule,
                                                std::size_t first = 0,
                                                std::size_t count = std::dynamic_extent) const;

  // A blend is placement() applied to base() plus the weighted movesOf() each target.
  [[nodiscard]] Pose placement(std::span<const double> weights, MorphRule rule) const;
  [[nodiscard]] const std::vector<glm::dvec3>& base() const { return base_; }
  [[nodiscard]] const std::vector<glm::dvec3>& movesOf(std::size_t target, MorphRule rule) const {
    return rule == MorphRule::Turning ? targets_[target].reshapes : targets_[target].moves;
  }

 private:
  struct Target {
    glm::dvec3 shift;
    glm::dvec3 turnRad;
    std::vector<glm::dvec3> moves;     ///< Each vertex's displacement, relative to the centroid.
    std::vector<glm::dvec3> reshapes;  ///< The displacements with the rotation removed.
  };

  glm::dvec3 centre_;
  std::vector<glm::dvec3> base_;  ///< Relative to `centre_`.
  std::vector<Target> targets_;
};

}  // namespace ballrig
