#include "lessons/roll/model/ball_for_script.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

std::size_t BallForScript::addMove(std::size_t before, double timeS, const glm::dvec3& placeM,
                                   double radiusM) {
  const Sphere ball{{placeM.x, placeM.y, ball_.heightM(timeS, placeM)}, radiusM};
  moves_.push_back(before == 0 ? Move{0, timing_.frameAt(timeS) + 1, 0, ball}
                               : Move{before, frameOf(before) + 1, moves_.at(before - 1).depth + 1, ball});
  return moves_.size();
}

void BallForScript::follow(std::size_t move) {
  followed_.resize(move == 0 ? 0 : moves_.at(move - 1).depth + 1);
  // Stop where this drag joins the one that was followed before.
  for (; move != 0 && followed_[moves_[move - 1].depth] != move; move = moves_[move - 1].before)
    followed_[moves_[move - 1].depth] = move;
}

bool BallForScript::isDragged(double frame) const {
  return !followed_.empty() && frame > static_cast<double>(frameOf(followed_.front()) - 1);
}

Sphere BallForScript::onPath(double frame) const {
  const auto workOut = [&]() -> Sphere {
    const double timeS = frame / timing_.fps;
    const glm::dvec3 placeM = ball_.path.positionM.valueAt(timeS);
    return {{placeM.x, placeM.y, ball_.heightM(timeS, placeM)}, ball_.path.radiusM.valueAt(timeS).x};
  };
  if (frame < 0 || frame > static_cast<double>(timing_.lastFrame()) || frame != std::floor(frame))
    return workOut();
  byFrame_.resize(timing_.lastFrame() + 1);
  std::optional<Sphere>& known = byFrame_[static_cast<std::size_t>(frame)];
  if (!known) known = workOut();
  return *known;
}

Sphere BallForScript::at(double frame) const {
  if (!isDragged(frame)) return onPath(frame);
  const auto startFrame = static_cast<double>(frameOf(followed_.front()) - 1);
  const double moves = std::min(frame - startFrame, static_cast<double>(followed_.size()));
  const auto next = static_cast<std::size_t>(std::ceil(moves)) - 1;
  const Sphere from = next == 0 ? onPath(startFrame) : moves_[followed_[next - 1] - 1].ball;
  const Sphere& to = moves_[followed_[next] - 1].ball;
  const double share = moves - static_cast<double>(next);
  return {glm::mix(from.centre, to.centre, share), glm::mix(from.radiusM, to.radiusM, share)};
}

double BallForScript::radiusAt(double frame) const {
  return isDragged(frame) ? at(frame).radiusM : ball_.path.radiusM.valueAt(frame / timing_.fps).x;
}

std::size_t BallForScript::revisionAt(double frame) const {
  if (!isDragged(frame)) return 0;
  const double moves = frame - static_cast<double>(frameOf(followed_.front()) - 1);
  return followed_[static_cast<std::size_t>(
                       std::ceil(std::min(moves, static_cast<double>(followed_.size())))) -
                   1];
}

}  // namespace ballrig
