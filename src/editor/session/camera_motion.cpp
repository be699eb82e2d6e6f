#include "editor/session/camera_motion.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/session/editor.h"

namespace ballrig {

namespace {

/// The time constant of a glide.
constexpr double kGlideS = 0.08;
/// The frame after a rest is late, and must not finish a glide at once.
constexpr double kLongestGlideStepS = 0.05;
/// The room that the subject wants round it, in its own radii.
constexpr double kRoomRadii = 1.5;

Camera mixedCameras(const Camera& from, const Camera& to, double fraction) {
  const double distanceM = from.distanceM * std::pow(to.distanceM / from.distanceM, fraction);
  // The target keeps step with the distance, so that a deep zoom does not lose what it closes in on.
  const bool zooms = std::abs(to.distanceM - from.distanceM) > 1e-3 * from.distanceM;
  return {glm::mix(from.target, to.target,
                   zooms ? (distanceM - from.distanceM) / (to.distanceM - from.distanceM) : fraction),
          from.yawRad + fraction * std::remainder(to.yawRad - from.yawRad, 2 * kPi),
          glm::mix(from.pitchRad, to.pitchRad, fraction), distanceM};
}

}  // namespace

void CameraMotion::glideTo(const Editor& editor, const Camera& goal) {
  *this = {};
  camera_ = editor.camera();
  goal_ = goal;
}

void CameraMotion::watchDrag(const Editor& editor, const Projection& projection, const glm::dvec2& marginPx) {
  yieldToUser(editor);
  goal_.reset();
  watch_ = {projection, marginPx, editor.snapshot().subject(), editor.document()};
}

void CameraMotion::keepSubjectInView(const Editor& editor, const Watch& watch) {
  // A subject that was over the edge at the press may stay as far over it.
  const auto distanceM = [&](double radii, const glm::dvec2& marginPx) {
    const auto retreatM = [&](const Sphere& subject) {
      return watch.projection.retreatToShowM({subject.centre, radii * subject.radiusM}, marginPx);
    };
    return watch.projection.camera().distanceM + retreatM(editor.snapshot().subject()) -
           retreatM(watch.subject);
  };
  Camera wanted = camera_;
  wanted.distanceM = distanceM(kRoomRadii, watch.marginPx);
  // Only ever backing away keeps the picture from pumping while the pointer wanders.
  if (wanted.distanceM <= goal_.value_or(camera_).distanceM * (1 + 1e-9)) return;
  if (!beforeDrag_) beforeDrag_ = {watch.projection.camera(), watch.document};
  if (sizing_ && sizing_->followingOf(camera_) == 0) sizing_.reset();
  goal_ = wanted.limited();
  // A flick outruns the glide.
  camera_.distanceM =
      std::clamp(distanceM(1.05, {0, 0}), camera_.distanceM, std::max(camera_.distanceM, goal_->distanceM));
}

void CameraMotion::yieldToUser(const Editor& editor) {
  // Follow moves the target by itself.
  if (editor.view.follow) camera_.target = editor.camera().target;
  if (editor.camera() == camera_) return;
  *this = {};
  camera_ = editor.camera();
}

void CameraMotion::watchSize(Editor& editor, const Projection& pane) {
  const Sphere ball = editor.snapshot().subject();
  const Shown before = shown_;
  yieldToUser(editor);
  shown_ = {editor.bake.take(), ball};
  if (!before.take) return;
  if (before.take != shown_.take && resizesBall(before.take->document(), editor.take().document())) {
    if (!sizing_) sizing_.emplace(goal_.value_or(camera_), before.take);
    goal_ = sizing_->cameraFor(editor, pane);
    // A typed radius outruns the glide, and might swallow the camera.
    const Sphere was{editor.view.follow ? ball.centre : before.subject.centre, before.subject.radiusM};
    camera_ = keepingInView(pane.through(camera_), {1, 1}, 1.05, {{was, ball}});
  } else if (sizing_ && !editor.view.follow && !editor.preview.cameraHeld) {
    const glm::dvec3 movedM = ball.centre - before.subject.centre;
    camera_.target += sizing_->followingOf(camera_) * movedM;
    if (goal_) goal_->target += sizing_->followingOf(*goal_) * movedM;
  }
  editor.view.camera = camera_;
}

void CameraMotion::advance(Editor& editor, double elapsedS) {
  yieldToUser(editor);
  if (watch_) keepSubjectInView(editor, *watch_);
  if (!editor.preview.cameraHeld) watch_.reset();
  if (beforeDrag_ && !watch_ && !editor.preview.trail() && !editor.edits.hasPending()) {
    if (beforeDrag_->document == editor.document()) goal_ = beforeDrag_->camera;
    beforeDrag_.reset();
  }
  if (!goal_) return;

  if (editor.view.follow) goal_->target = camera_.target;
  camera_ = mixedCameras(camera_, *goal_, 1 - std::exp(-std::min(elapsedS, kLongestGlideStepS) / kGlideS));
  const double leftM = glm::distance(camera_.eye(), goal_->eye()) +
                       glm::distance(camera_.target, goal_->target) +
                       goal_->distanceM * std::abs(std::remainder(goal_->yawRad - camera_.yawRad, 2 * kPi));
  if (leftM < 2e-3 * goal_->distanceM) {
    camera_ = *goal_;
    goal_.reset();
  }
  editor.view.camera = camera_;
}

}  // namespace ballrig
