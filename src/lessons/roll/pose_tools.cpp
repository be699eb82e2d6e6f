#include "lessons/roll/model/roll_snapshot.h"
#include "lessons/roll/roll_lesson.h"
#include "math/round_numbers.h"
#include "motion/surfaces/surface_roll.h"
#include "roll/euler.h"

namespace ballrig {

namespace {

/// The true ball is the one that is posed, unless only the other is on show.
Side posedSide(const View& view) {
  return view.panes == Panes::Left ? Side::Left : Side::Right;
}

/// Null for a rig in its own scene, and for a ball that can have no start rotation.
const RollInstant* posable(const Document& document, const Snapshot& snapshot) {
  const auto* roll = snapshot.part<RollSnapshot>();
  return roll != nullptr && SurfacePath::isRound(document[roll_keys::kShape]) ? &roll->instant() : nullptr;
}

glm::dvec3 tidyAnglesDeg(const glm::dquat& rotation, double stepDeg) {
  // Adding 0 turns -0 into 0.
  return inSteps(glm::degrees(principalEuler({}, rotation)), stepDeg) + 0.0;
}

/// The start rotation with which the ball has this pose now.
KeyChange arrivingAs(const RollInstant& now, const View& view, const glm::dquat& floorFromBall) {
  const glm::dquat rolled = now.pose.attitude(posedSide(view)).parentFromBody;
  return {{roll_keys::kStartRotation, tidyAnglesDeg(glm::conjugate(rolled) * floorFromBall, 1e-6)}};
}

KeyChange faceCamera(const Document& document, const View& view, const Snapshot& snapshot) {
  const RollInstant* now = posable(document, snapshot);
  if (now == nullptr || !view.camera) return {};
  const glm::dvec3 toEye =
      glm::normalize(view.camera->eye() - now->floor.toWorld(now->pose.ball(posedSide(view)).centre));
  const glm::dvec3 right = glm::normalize(glm::cross(view.camera->worldFromView()[1], toEye));
  const glm::dvec3 up = glm::cross(toEye, right);
  // The checker's 1 is at +Z, with +Y above it. A picture's centre is at +X, with +Z above it.
  const glm::dmat3 worldFromBall =
      document[roll_keys::kTexture].empty() ? glm::dmat3(right, up, toEye) : glm::dmat3(toEye, right, up);
  return arrivingAs(*now, view, glm::conjugate(now->floor.rotation()) * glm::quat_cast(worldFromBall));
}

KeyChange typePose(const Document& document, const View& view, const Snapshot& snapshot,
                   const glm::dvec3& anglesDeg) {
  const RollInstant* now = posable(document, snapshot);
  return now != nullptr ? arrivingAs(*now, view, fromEuler({}, glm::radians(anglesDeg))) : KeyChange();
}

KeyChange standUpright(const Document& document, const View& view, const Snapshot& snapshot) {
  return typePose(document, view, snapshot, glm::dvec3(0));
}

KeyChange clearStartRotation(const Document& document, const View& /*view*/, const Snapshot& /*snapshot*/) {
  const glm::dvec3 none(0);
  return document[roll_keys::kStartRotation] == none ? KeyChange()
                                                     : KeyChange({roll_keys::kStartRotation, none});
}

std::optional<glm::dvec3> poseNowDeg(const Document& document, const View& view, const Snapshot& snapshot) {
  const RollInstant* now = posable(document, snapshot);
  if (now == nullptr) return std::nullopt;
  return tidyAnglesDeg(now->pose.floorFromBall(posedSide(view)), 1e-4);
}

}  // namespace

std::vector<LessonAction> poseActions() {
  return {{"face_camera", "start_rotation", faceCamera},
          {"upright", "start_rotation", standUpright},
          {"clear_start_rotation", "start_rotation", clearStartRotation}};
}

DerivedRow poseRow() {
  return {"pose_now", roll_keys::kStartRotation, poseNowDeg, typePose};
}

}  // namespace ballrig
