#include "editor/session/preview.h"

#include <algorithm>

namespace ballrig {

namespace {

constexpr double kEaseS = 0.3;

}  // namespace

void Preview::update() {
  const Take& take = *bake_.take();
  const double timeS = playback_.timeS();
  // The Take may be older than the Document, and so shorter.
  const double timeInTakeS = std::min(timeS, take.timing().endS());
  if (!trail_) dragState_ = {};
  try {
    shown_ = trail_ ? take.withDrag(timeS, {trail_->stroke.points(), std::min(trail_->startS, timeInTakeS),
                                            trail_->parameter, &dragState_})
                    : *undragged_({bake_.take(), timeS}, [&] { return take.at(timeInTakeS); });
    poseError_.reset();
  } catch (const InputError& error) {
    poseError_ = error;
  }
  if (!easeStart_) return;
  if (bake_.baking()) {
    shown_ = easeStart_;
  } else if (const auto* easing = shown_->part<WithEasing>()) {
    shown_ = easing->easedFrom(*easeStart_, easeInOut(easedS_ / kEaseS));
  }
}

void Preview::setTrail(std::optional<Trail> trail) {
  trail_ = std::move(trail);
  easeStart_.reset();
}

void Preview::dropTrailIfStale(const Document& staged) {
  if (!trail_) return;
  const auto* track = std::get_if<Track>(&staged.value(trail_->parameter));
  if (track != nullptr && track->valueAt(trail_->startS) != trail_->stroke.points().front().position)
    trail_.reset();
}

void Preview::easeFromTrail() {
  if (!trail_) return;
  update();
  trail_.reset();
  easeStart_ = shown_;
  easedS_ = 0;
}

void Preview::easeToStroke(const Stroke& next) {
  update();
  stroke() = next;
  easeStart_ = shown_;
  easedS_ = 0;
}

void Preview::advance(double elapsedS) {
  // Easing waits for a slow bake, or it would head for the old pose.
  if (!bake_.baking()) easedS_ += elapsedS;
  if (easedS_ >= kEaseS) easeStart_.reset();
}

}  // namespace ballrig
