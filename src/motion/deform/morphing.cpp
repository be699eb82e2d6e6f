#include "motion/deform/morphing.h"

#include "math/best_rotation.h"
#include "math/points.h"
#include "roll/rotation.h"

namespace ballrig {

Morph::Morph(std::vector<glm::dvec3> base) : centre_(centroidOf(base)), base_(std::move(base)) {
  for (glm::dvec3& point : base_) point -= centre_;
}

void Morph::addTarget(std::span<const glm::dvec3> target) {
  const glm::dvec3 centre = centroidOf(target);
  // The base is centred on the origin, so the target's translation does not affect the fit.
  const glm::dquat turn = bestRotation(base_, target);
  Target added{centre - centre_, toRotationVector(turn), base_, base_};
  for (std::size_t i = 0; i < base_.size(); ++i) {
    added.moves[i] = target[i] - centre - base_[i];
    added.reshapes[i] = glm::conjugate(turn) * (target[i] - centre) - base_[i];
  }
  targets_.push_back(std::move(added));
}

std::vector<glm::dvec3> Morph::blended(std::span<const double> weights, MorphRule rule, std::size_t first,
                                       std::size_t count) const {
  const auto wanted = std::span(base_).subspan(first, count);
  std::vector<glm::dvec3> points(wanted.begin(), wanted.end());
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    const std::vector<glm::dvec3>& moves = movesOf(i, rule);
    for (std::size_t j = 0; weights[i] != 0 && j < points.size(); ++j)
      points[j] += weights[i] * moves[first + j];
  }
  const Pose pose = placement(weights, rule);
  const glm::dmat3 turn = glm::mat3_cast(pose.rotation);
  for (glm::dvec3& point : points) point = pose.position + turn * point;
  return points;
}

Pose Morph::placement(std::span<const double> weights, MorphRule rule) const {
  glm::dvec3 centre = centre_;
  // Adding rotation vectors is slerp for one target, and for several does not depend on their order.
  glm::dvec3 turnRad(0);
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    centre += weights[i] * targets_[i].shift;
    if (rule == MorphRule::Turning) turnRad += weights[i] * targets_[i].turnRad;
  }
  return {centre, fromRotationVector(turnRad)};
}

}  // namespace ballrig
