#pragma once

#include <span>
#include <vector>

#include "math/vectors.h"

namespace ballrig {

/// The rotation about their centroids that brings `from` nearest to `to`, by least squares.
glm::dquat bestRotation(std::span<const glm::dvec3> from, std::span<const glm::dvec3> to);

enum class MorphRule {
  Straight,  ///< Each vertex goes in a straight line.
  Turning,   ///< The same, after each target's overall rotation is taken out; that is slerped.
};

/// A base shape and its targets, which have as many vertices each.
class Morph {
 public:
  explicit Morph(std::vector<glm::dvec3> base);

  void addTarget(std::span<const glm::dvec3> target);
  /// With a weight for each target. All the vertices, or `count` of them from `first`.
  [[nodiscard]] std::vector<glm::dvec3> blended(std::span<const double> weights, MorphRule rule,
                                                std::size_t first = 0,
                                                std::size_t count = std::dynamic_extent) const;

 private:
  struct Target {
    glm::dvec3 shift;
    glm::dvec3 turnRad;
    std::vector<glm::dvec3> moves;     ///< Of each vertex about the centroid.
    std::vector<glm::dvec3> reshapes;  ///< What is left of those once the turn is undone.
  };

  glm::dvec3 centre_;
  std::vector<glm::dvec3> base_;  ///< From the centre.
  std::vector<Target> targets_;
};

}  // namespace ballrig
