#include "lessons/roll/model/ball_for_script.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

Sphere BallForScript::restingAt(double timeS, const glm::dvec3& positionM, double radiusM) const {
  return {{positionM.x, positionM.y, ball_.heightM(timeS, positionM)}, radiusM};
}

Sphere BallForScript::at(double frame) const {
  const double timeS = frame / timing_.fps;
  const auto workOut = [&] { return restingAt(timeS, ball_.path.positionM.valueAt(timeS), radiusAt(frame)); };
  if (frame < 0 || frame > static_cast<double>(timing_.lastFrame()) || frame != std::floor(frame))
    return workOut();
  const std::scoped_lock lock(mutex_);
  byFrame_.resize(timing_.lastFrame() + 1);
  std::optional<Sphere>& known = byFrame_[static_cast<std::size_t>(frame)];
  if (!known) known = workOut();
  return *known;
}

double BallForScript::radiusAt(double frame) const {
  return ball_.path.radiusM.valueAt(frame / timing_.fps).x;
}

glm::dquat ScriptDrag::rotationAfter(const ScriptMove& move) {
  return interpreter_.rotationAt(follow(move), *this);
}

script::LineValues ScriptDrag::lineValuesAfter(const ScriptMove& move) {
  return interpreter_.lineValuesAt(follow(move), *this);
}

double ScriptDrag::follow(const ScriptMove& last) {
  followed_.resize(last.depth + 1);
  // Stop where these moves join those that were followed before.
  for (const ScriptMove* move = &last; move != nullptr && followed_[move->depth].revision != move->revision;
       move = move->before.get())
    followed_[move->depth] = {move->revision, move->ball};
  return startFrame_ + static_cast<double>(followed_.size());
}

double ScriptDrag::movesBy(double frame) const {
  return std::min(frame - startFrame_, static_cast<double>(followed_.size()));
}

Sphere ScriptDrag::at(double frame) const {
  const double moves = movesBy(frame);
  if (!(moves > 0)) return path_.at(frame);
  const auto next = static_cast<std::size_t>(std::ceil(moves)) - 1;
  const Sphere from = next == 0 ? path_.at(startFrame_) : followed_[next - 1].ball;
  const Sphere& to = followed_[next].ball;
  const double fraction = moves - static_cast<double>(next);
  return {glm::mix(from.centre, to.centre, fraction), glm::mix(from.radiusM, to.radiusM, fraction)};
}

double ScriptDrag::radiusAt(double frame) const {
  return movesBy(frame) > 0 ? at(frame).radiusM : path_.radiusAt(frame);
}

std::size_t ScriptDrag::revisionAt(double frame) const {
  const double moves = movesBy(frame);
  return moves > 0 ? followed_[static_cast<std::size_t>(std::ceil(moves)) - 1].revision : 0;
}

ScriptMove::ScriptMove(std::shared_ptr<ScriptDrag> owner, std::shared_ptr<ScriptMove> previous,
                       const Sphere& reached)
    : drag(std::move(owner)),
      before(std::move(previous)),
      depth(before ? before->depth + 1 : 0),
      revision(drag->newRevision()),
      ball(reached) {}

ScriptMove::~ScriptMove() {
  // One by one, since a long drag's nested destructors would overflow the stack.
  while (before.use_count() == 1) before = std::move(before->before);
}

}  // namespace ballrig
