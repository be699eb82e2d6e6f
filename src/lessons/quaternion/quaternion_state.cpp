#include "lessons/quaternion/quaternion_state.h"

#include <algorithm>

#include "lessons/quaternion/quaternion_lesson.h"
#include "roll/euler.h"
#include "roll/rotation.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

/// A turn of 0 borrows the axis of the track's first key that has one, so that the axis does not jump.
Turn turnAt(const Document& document, TrackKey key, double timeS, const DragInput& drag) {
  const glm::dvec3 vectorDeg = drag.valueOf(document, key, timeS);
  if (glm::length(vectorDeg) > 1e-9) return {glm::normalize(vectorDeg), glm::radians(glm::length(vectorDeg))};
  const auto keys = document[key].keys();
  for (const Keyframe& one : keys.first(std::min<std::size_t>(keys.size(), 16))) {
    if (glm::length(one.value) > 1e-9) return {glm::normalize(one.value), 0};
  }
  return {};
}

QuaternionPane rotatedBy(const glm::dquat& unit, double angleRad) {
  return {unit, unit, glm::conjugate(unit), angleRad, unit};
}

QuaternionPane rotatedBy(const glm::dquat& unit) {
  return rotatedBy(unit, toAxisAngle(unit).angleRad);
}

double wayRad(const auto& rotationAt) {
  constexpr int kPieces = 96;
  double sumRad = 0;
  for (int i = 0; i < kPieces; ++i)
    sumRad += angleBetweenRad(rotationAt(static_cast<double>(i) / kPieces), rotationAt((i + 1.0) / kPieces));
  return sumRad;
}

}  // namespace

std::vector<std::string> topicNames() {
  return {"half-angle", "sandwich", "full-turn", "belt", "product", "unit-length", "map"};
}

Topic topicOf(const Document& document) {
  const std::vector<std::string> names = topicNames();
  return static_cast<Topic>(std::ranges::find(names, document[quaternion_keys::kTopic]) - names.begin());
}

Turn turnOf(const glm::dquat& unit, const glm::dvec3& spareAxis) {
  const glm::dvec3 vector(unit.x, unit.y, unit.z);
  return {glm::length(vector) > 1e-9 ? glm::normalize(vector) : spareAxis,
          2 * std::atan2(glm::length(vector), unit.w)};
}

glm::dmat3 QuaternionPane::matrix() const {
  glm::dmat3 columns;
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dquat image = imageOf(unitAxis(axis));
    columns[axis] = {image.x, image.y, image.z};
  }
  return columns;
}

QuaternionState::QuaternionState(const Document& document, double timeS, const DragInput& drag)
    : topic(topicOf(document)),
      turn(turnAt(document, quaternion_keys::kTurn, timeS, drag)),
      other(turnAt(document, quaternion_keys::kOtherTurn, timeS, drag)),
      length(topic == Topic::UnitLength ? drag.valueOf(document, quaternion_keys::kLength, timeS).x : 1),
      stage(drag.valueOf(document, quaternion_keys::kStage, timeS).x) {}

glm::dvec3 QuaternionState::eulerRadAt(double atStage) const {
  return glm::mix(principalEuler({}, other.quaternion()), principalEuler({}, turn.quaternion()), atStage);
}

QuaternionPane QuaternionState::paneAt(Side side, double atStage) const {
  const bool naive = side == Side::Left;
  const glm::dquat q = turn.quaternion();
  const double first = std::min(2 * atStage, 1.0);
  const double second = std::max(2 * atStage - 1, 0.0);
  switch (topic) {
    case Topic::HalfAngle:
      return naive ? rotatedBy(turn.quaternion(2), 2 * turn.angleRad) : rotatedBy(q, turn.angleRad);
    case Topic::Sandwich: {
      // Each of the two products rotates the part perpendicular to the axis by half of the angle.
      const double done = (first + (naive ? 0 : second)) / 2;
      return {q, turn.quaternion(first), turn.quaternion(naive ? 0 : -second), done * turn.angleRad,
              turn.quaternion(done)};
    }
    case Topic::FullTurn:
      return rotatedBy(naive && q.w < -1e-12 ? -q : q, turn.angleRad);
    case Topic::Belt: {
      const Turn made{turn.axis, naive ? std::min(turn.angleRad, 2 * kPi) : turn.angleRad};
      return rotatedBy(made.quaternion(), made.angleRad);
    }
    case Topic::Product:
      return rotatedBy(naive ? turn.quaternion(first) * other.quaternion(second)
                             : other.quaternion(second) * turn.quaternion(first));
    case Topic::UnitLength:
      return naive ? QuaternionPane{length * q, length * q, length * glm::conjugate(q), turn.angleRad, q}
                   : rotatedBy(q, turn.angleRad);
    case Topic::Map:
      break;
  }
  return rotatedBy(withSignOf(
      naive ? fromEuler({}, eulerRadAt(atStage)) : slerpShort(other.quaternion(), q, atStage), kNoRotation));
}

glm::dquat QuaternionState::beltAt(Side side, double fraction) const {
  // The belt trick. Split off 360° of the twist, and swing its axis to the opposite direction as `stage` goes
  // to 1. A 360° turn is −1 about any axis, so neither end moves, yet the twist falls by 720°.
  const glm::dvec3 swung = glm::angleAxis(kPi * stage, perpendicularTo(turn.axis)) * turn.axis;
  return glm::angleAxis(2 * kPi * fraction, swung) *
         glm::angleAxis((pane(side).angleRad - 2 * kPi) * fraction, turn.axis);
}

double QuaternionState::beltTwistRad(Side side) const {
  return wayRad([&](double fraction) { return beltAt(side, fraction); });
}

double QuaternionState::travelRad(Side side) const {
  return wayRad([&](double atStage) { return paneAt(side, atStage).rotation; });
}

double QuaternionState::apartDeg() const {
  return glm::degrees(angleBetweenRad(pane(Side::Left).rotation, pane(Side::Right).rotation));
}

}  // namespace ballrig
