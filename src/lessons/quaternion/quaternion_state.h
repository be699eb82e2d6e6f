#pragma once

#include "lessons/take.h"

namespace ballrig {

enum class Topic { HalfAngle, Sandwich, FullTurn, Belt, Product, UnitLength, Map };

/// In the order of Topic. Each has the texts `quaternion.NAME.left`, `.right` and so on.
std::vector<std::string> topicNames();
Topic topicOf(const Document& document);

/// A turn of any size. Unlike a rotation, it tells 0° from 360° and from 720°.
struct Turn {
  glm::dvec3 axis = kUp;
  double angleRad = 0;

  [[nodiscard]] glm::dquat quaternion(double fraction = 1) const {
    return glm::angleAxis(fraction * angleRad, axis);
  }
  [[nodiscard]] glm::dvec3 vectorDeg() const { return glm::degrees(angleRad) * axis; }
};

inline glm::dvec4 partsOf(const glm::dquat& q) {
  return {q.w, q.x, q.y, q.z};
}

/// The angle is from 0 to 360°. `spareAxis` is used for the quaternions ±1, which have no axis.
Turn turnOf(const glm::dquat& unit, const glm::dvec3& spareAxis);

/// One pane. Each point v of the object goes to the vector part of `before · v · after`.
struct QuaternionPane {
  glm::dquat shown;  ///< The quaternion that the four bars show.
  glm::dquat before;
  glm::dquat after;
  double angleRad = 0;  ///< The turn that has been made, not wrapped.

  [[nodiscard]] glm::dquat imageOf(const glm::dvec3& v) const { return before * glm::dquat(0, v) * after; }
  [[nodiscard]] glm::dmat3 matrix() const;
  /// The matrix without its scaling.
  glm::dquat rotation = kNoRotation;
};

/// The lesson at one instant.
struct QuaternionState {
  QuaternionState(const Document& document, double timeS, const DragInput& drag);

  [[nodiscard]] QuaternionPane pane(Side side) const { return paneAt(side, stage); }
  [[nodiscard]] QuaternionPane paneAt(Side side, double atStage) const;
  /// For the map: the left pane's XYZ angles.
  [[nodiscard]] glm::dvec3 eulerRadAt(double atStage) const;
  /// The rotation of the belt at `fraction` of the way from the wall to the object.
  [[nodiscard]] glm::dquat beltAt(Side side, double fraction) const;
  /// How far the belt turns from end to end, along its length.
  [[nodiscard]] double beltTwistRad(Side side) const;
  /// The total angle that the object rotates through, from stage 0 to stage 1.
  [[nodiscard]] double travelRad(Side side) const;
  [[nodiscard]] double apartDeg() const;

  Topic topic;
  Turn turn;
  Turn other;
  double length;
  double stage;
};

/// The vector whose path the sandwich product q·v·q* shows: the object's nose.
constexpr glm::dvec3 kNose{1, 0, 0};

}  // namespace ballrig
