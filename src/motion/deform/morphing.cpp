#include "motion/deform/morphing.h"

#include "math/points.h"
#include "math/rotation.h"

namespace ballrig {

/// Horn's method: the quaternion is the leading eigenvector of a symmetric matrix.
glm::dquat bestRotation(std::span<const glm::dvec3> from, std::span<const glm::dvec3> to) {
  constexpr int kSquarings = 40;
  const glm::dvec3 fromCentre = centroidOf(from);
  const glm::dvec3 toCentre = centroidOf(to);
  glm::dmat3 spread(0);
  glm::dvec3 twist(0);
  for (std::size_t i = 0; i < from.size(); ++i) {
    spread += glm::outerProduct(from[i] - fromCentre, to[i] - toCentre);
    twist += glm::cross(from[i] - fromCentre, to[i] - toCentre);
  }
  const double size = glm::length(spread[0]) + glm::length(spread[1]) + glm::length(spread[2]);
  if (size < 1e-200) return kNoRotation;
  const double trace = spread[0][0] + spread[1][1] + spread[2][2];
  glm::dmat4 form(spread + glm::transpose(spread) - glm::dmat3(trace));
  form[3] = {twist, trace};
  for (int axis = 0; axis < 3; ++axis) form[axis][3] = twist[axis];
  // Shift the eigenvalues to be positive, so that repeated squaring leaves only the leading eigenvector.
  form = form / size + glm::dmat4(2);
  for (int i = 0; i < kSquarings; ++i) {
    form *= form;
    form /= form[0][0] + form[1][1] + form[2][2] + form[3][3];
  }
  // If several rotations fit equally well, the last column gives the smallest.
  int best = 3;
  for (int i = 0; i < 3; ++i) best = form[i][i] > 100 * form[best][best] ? i : best;
  return glm::normalize(glm::dquat(form[best].w, glm::dvec3(form[best])));
}

Morph::Morph(std::vector<glm::dvec3> base) : centre_(centroidOf(base)), base_(std::move(base)) {
  for (glm::dvec3& point : base_) point -= centre_;
}

void Morph::addTarget(std::span<const glm::dvec3> target) {
  const glm::dvec3 centre = centroidOf(target);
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
  glm::dvec3 centre = centre_;
  // Adding rotation vectors is slerp for one target, and for several does not depend on their order.
  glm::dvec3 turnRad(0);
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    const Target& target = targets_[i];
    const std::vector<glm::dvec3>& moves = rule == MorphRule::Turning ? target.reshapes : target.moves;
    centre += weights[i] * target.shift;
    if (rule == MorphRule::Turning) turnRad += weights[i] * target.turnRad;
    for (std::size_t j = 0; weights[i] != 0 && j < points.size(); ++j)
      points[j] += weights[i] * moves[first + j];
  }
  const glm::dmat3 turn = glm::mat3_cast(fromRotationVector(turnRad));
  for (glm::dvec3& point : points) point = centre + turn * point;
  return points;
}

}  // namespace ballrig
