#pragma once

#include <string>
#include <vector>

#include "document/parameter.h"
#include "math/euler.h"
#include "scene/stage.h"

namespace ballrig {

// What the lessons that turn a body have in common.

/// How a body is turned, said in both ways.
struct Attitude {
  glm::dquat parentFromBody = kNoRotation;
  glm::dvec3 eulerRad{0};

  // A quaternion's sign and the choice among Euler triples depend on what came before. A Take takes them from
  // the frame before, and not from the last thing shown, which keeps them the same in any order of scrubbing.

  /// The attitude that follows this one, when angles set the pose.
  [[nodiscard]] Attitude drivenTo(EulerOrder order, const glm::dvec3& anglesRad) const;
  /// The same when a quaternion does, and the angles are read back from it.
  [[nodiscard]] Attitude turnedTo(EulerOrder order, const glm::dquat& rotation) const;
  /// Part of the way here from `earlier`, for the eye only.
  [[nodiscard]] Attitude easedFrom(EulerOrder order, const Attitude& earlier, double share) const;
  /// As a quaternion, an axis and angle, Euler angles and a matrix.
  [[nodiscard]] std::vector<Readout> readouts() const;
};

Readout matrixReadout(const glm::dmat3& m);

double degreesBetween(const Attitude& a, const Attitude& b);

/// The scene key `euler_order`, in that group of the inspector.
Parameter eulerOrderParameter(std::string group);

/// The columns that compare two attitudes, and their values.
std::vector<std::string> attitudeColumns();
std::vector<double> attitudeRow(const Attitude& left, const Attitude& right);

}  // namespace ballrig
