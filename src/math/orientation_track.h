#pragma once

#include <vector>

#include "math/euler.h"
#include "math/track.h"

namespace ballrig {

/// An orientation, and how fast it turns, in the parent's frame.
struct Spin {
  glm::dquat rotation = kNoRotation;
  glm::dvec3 omegaRadPerS{0};
};

/// Ways to go from one quaternion to another that are not slerp.
enum class BlendMethod {
  NormalisedLerp,  ///< The right arc, at an uneven speed.
  MatrixLerp,      ///< Unevener still, and it squeezes the body towards the axis.
  LongWay,         ///< Slerp with no check of the sign.
};

struct Blend {
  Spin spin{};
  glm::dvec3 axis = kUp;  ///< Of the segment's turn.
  double girth = 1;       ///< The body's size across that axis, as a share of its own.

  /// The squeeze and the rotation together.
  [[nodiscard]] glm::dmat3 matrix() const;
};

/// The orientations that a track of Euler angles has at its keys, joined along the shorter arcs. It looks
/// only at orientations, so how a key's angles are spelt, and their slopes, make no difference.
class OrientationTrack {
 public:
  OrientationTrack(Track anglesDeg, EulerOrder order);

  /// Slerp on a linear segment. On a smooth one, a spline with no jump in angular velocity at a key.
  [[nodiscard]] Spin at(double timeS) const;
  /// Each segment by another method. A smooth one is eased in and out.
  [[nodiscard]] Blend blended(BlendMethod method, double timeS) const;

 private:
  struct Knot {
    glm::dquat rotation;
    glm::dvec3 turnRad{0};  ///< To the next one.
    glm::dvec3 omegaRadPerS{0};
  };
  struct Place {
    std::size_t index = 0;
    double lengthS = 0;  ///< Of the segment; 0 where the track holds.
    double share = 0;
    bool linear = true;
  };

  [[nodiscard]] Place placeOf(double timeS) const;
  [[nodiscard]] glm::dvec3 omegaThrough(std::size_t index) const;

  Track track_;
  std::vector<Knot> knots_;
};

}  // namespace ballrig
