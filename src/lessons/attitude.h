#pragma once

#include <string>
#include <vector>

#include "document/parameter.h"
#include "roll/euler.h"
#include "scene/stage.h"

namespace ballrig {

// Shared by the lessons that rotate a body.

/// An orientation, as both a quaternion and Euler angles.
struct Attitude {
  glm::dquat parentFromBody = kNoRotation;
  glm::dvec3 eulerRad{0};

  // A quaternion's sign and the choice among Euler triples depend on the previous attitude. A Take uses the
  // previous frame's, not the last one displayed, so the result does not depend on the order of scrubbing.

  /// The next attitude, set from Euler angles. The quaternion's sign stays continuous.
  [[nodiscard]] Attitude nextFromEuler(EulerOrder order, const glm::dvec3& anglesRad) const;
  /// The next attitude, set from a quaternion. The Euler angles are the triple nearest to the current one.
  [[nodiscard]] Attitude nextFromQuaternion(EulerOrder order, const glm::dquat& rotation) const;
  /// Interpolates from `earlier` (fraction 0) to this attitude (fraction 1). For display only.
  [[nodiscard]] Attitude easedFrom(EulerOrder order, const Attitude& earlier, double fraction) const;
  /// As a quaternion, an axis and angle, Euler angles and a matrix.
  [[nodiscard]] std::vector<Readout> readouts() const;
};

Readout matrixReadout(const glm::dmat3& m);

double degreesBetween(const Attitude& a, const Attitude& b);

/// Declares the scene key `euler_order` in the given inspector group.
Parameter eulerOrderParameter(std::string group);

/// The CSV columns that compare two attitudes, and their values.
std::vector<std::string> attitudeColumns();
std::vector<double> attitudeRow(const Attitude& left, const Attitude& right);

}  // namespace ballrig
