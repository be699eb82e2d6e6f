#pragma once

#include <vector>

#include "math/track.h"
#include "roll/euler.h"

namespace ballrig {

/// An orientation and its angular velocity, in the parent's frame.
struct Spin {
  glm::dquat rotation = kNoRotation;
  glm::dvec3 omegaRadPerS{0};
};

/// Alternatives to shortest-arc slerp.
enum class BlendMethod {
  NormalisedLerp,  ///< The same arc as slerp, at an uneven speed.
  MatrixLerp,      ///< An even less uniform speed, and the body shrinks towards the axis.
  LongWay,         ///< Slerp along the longer arc, as when the quaternions' signs are not checked.
};

struct Blend {
  Spin spin{};
  glm::dvec3 axis = kUp;  ///< The axis of the segment's rotation.
  double girth = 1;       ///< The body's scale factor perpendicular to `axis`.

  /// The rotation, followed by the scaling by `girth`.
  [[nodiscard]] glm::dmat3 matrix() const;
};

/// Interpolates the orientations at the keys of an Euler-angle track, along the shorter arcs. Equivalent
/// angles at a key give the same result, and the keys' slopes are ignored.
class OrientationTrack {
 public:
  OrientationTrack(Track anglesDeg, EulerOrder order);

  /// Slerp on a linear segment. On a smooth one, a spline whose angular velocity is continuous at keys.
  [[nodiscard]] Spin at(double timeS) const;
  /// Interpolates with `method` instead of slerp. A smooth segment is eased in and out.
  [[nodiscard]] Blend blended(BlendMethod method, double timeS) const;

 private:
  struct Knot {
    glm::dquat rotation;
    glm::dvec3 turnRad{0};  ///< The rotation vector to the next knot.
    glm::dvec3 omegaRadPerS{0};
  };
  struct Location {
    std::size_t index = 0;
    double lengthS = 0;  ///< The segment's duration; 0 where the orientation is constant.
    double fraction = 0;
    bool linear = true;
  };

  [[nodiscard]] Location locate(double timeS) const;
  [[nodiscard]] glm::dvec3 omegaThrough(std::size_t index) const;

  Track track_;
  std::vector<Knot> knots_;
};

}  // namespace ballrig
