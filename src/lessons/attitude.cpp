#include "lessons/attitude.h"

#include "roll/rotation.h"

namespace ballrig {

Attitude Attitude::nextFromEuler(EulerOrder order, const glm::dvec3& anglesRad) const {
  return {withSignOf(fromEuler(order, anglesRad), parentFromBody), anglesRad};
}

Attitude Attitude::nextFromQuaternion(EulerOrder order, const glm::dquat& rotation) const {
  return {withSignOf(rotation, parentFromBody), nearestEuler(order, rotation, eulerRad)};
}

Attitude Attitude::easedFrom(EulerOrder order, const Attitude& earlier, double fraction) const {
  const glm::dquat between = slerpShort(earlier.parentFromBody, parentFromBody, fraction);
  // Start from the nearest equivalent angles, or multiples of 360° would spin the rings needlessly.
  const glm::dvec3 startRad = nearestEuler(order, earlier.parentFromBody, eulerRad);
  return {between, nearestEuler(order, between, glm::mix(startRad, eulerRad, fraction))};
}

std::vector<Readout> Attitude::readouts() const {
  const glm::dquat& q = parentFromBody;
  const AxisAngle about = toAxisAngle(q);
  const glm::dvec3 anglesDeg = glm::degrees(eulerRad);
  const glm::dmat3 m = glm::mat3_cast(q);
  const std::vector<std::string> xyz{"x", "y", "z"};
  return {
      {"quaternion", "", {q.w, q.x, q.y, q.z}, 3, {"w", "x", "y", "z"}},
      {"axis", "", {about.axis.x, about.axis.y, about.axis.z}, 3, xyz},
      {"angle", "°", {glm::degrees(about.angleRad)}, 1},
      {"euler", "°", {anglesDeg.x, anglesDeg.y, anglesDeg.z}, 1, xyz},
      matrixReadout(m),
  };
}

Readout matrixReadout(const glm::dmat3& m) {
  return {"matrix",
          "",
          {m[0].x, m[1].x, m[2].x, m[0].y, m[1].y, m[2].y, m[0].z, m[1].z, m[2].z},
          3,
          {"x", "y", "z"}};
}

double degreesBetween(const Attitude& a, const Attitude& b) {
  return glm::degrees(angleBetweenRad(a.parentFromBody, b.parentFromBody));
}

Parameter eulerOrderParameter(std::string group) {
  return declare(common_keys::kEulerOrder,
                 {.initial = "XYZ", .group = std::move(group), .names = eulerOrderNames(), .shortcut = 'O'});
}

std::vector<std::string> attitudeColumns() {
  return {"qw",       "qx",       "qy",      "qz",      "euler_qw", "euler_qx",
          "euler_qy", "euler_qz", "euler_x", "euler_y", "euler_z",  "error_deg"};
}

std::vector<double> attitudeRow(const Attitude& left, const Attitude& right) {
  std::vector<double> values;
  for (const glm::dquat& q : {right.parentFromBody, left.parentFromBody})
    values.insert(values.end(), {q.w, q.x, q.y, q.z});
  const glm::dvec3 anglesDeg = glm::degrees(left.eulerRad);
  values.insert(values.end(), {anglesDeg.x, anglesDeg.y, anglesDeg.z, degreesBetween(left, right)});
  return values;
}

}  // namespace ballrig
