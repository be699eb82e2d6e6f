#include <algorithm>
#include <cmath>
#include <utility>

#include "motion/ik/ik_solvers.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

/// CCD converges slowly near full reach, so damped least squares takes over after this many sweeps.
constexpr int kSweeps = 16;
constexpr int kFinishingSteps = 60;
constexpr double kNudgeRad = 0.05;

double toleranceM(const Chain& chain) {
  return std::min(1e-7 * chain.reachM(), 1e-5);
}

/// Only swing-twist solves a hinge in its plane. The Euler rule turns freely and clamps afterwards.
bool isHinge(const Chain& chain, std::size_t joint) {
  const std::optional<JointLimit>& limit = chain.bones[joint].limit;
  return limit && limit->isHinge() && chain.rule == LimitRule::SwingTwist;
}

/// `tip` and `goal` are relative to the joint, in its parent's frame.
glm::dquat turned(const Ccd& ccd, std::size_t joint, const glm::dquat& bend, glm::dvec3 tip,
                  glm::dvec3 goal) {
  if (isHinge(ccd.chain, joint)) tip.z = goal.z = 0;
  const double nearerM = std::min(glm::length(tip), glm::length(goal));
  const double boneM = ccd.chain.bones[joint].lengthM;
  if (nearerM < 1e-9 * boneM) return bend;
  // Damp the turn when the tip or goal is near the joint, where a tiny move would cause a large swing.
  const double fraction = (1 - ccd.damping) * std::min(1.0, nearerM / (0.25 * boneM));
  const glm::dvec3 turnRad = toRotationVector(turnBetween(glm::normalize(tip), glm::normalize(goal), kUp));
  return ccd.chain.allowed(joint, fromRotationVector(fraction * turnRad) * bend);
}

void sweep(const Ccd& ccd, JointRotations& bends, const glm::dvec3& goalM, std::size_t from,
           std::size_t downTo) {
  // Turning a joint moves none nearer to the root, so these poses stay valid for the whole sweep.
  const std::vector<Pose> poses = ccd.chain.poses(bends);
  glm::dvec3 tipM = poses.back().position;
  for (std::size_t i = from + 1; i-- > downTo;) {
    const glm::dquat parent = i > 0 ? poses[i - 1].rotation : kNoRotation;
    const glm::dvec3 tip = glm::conjugate(parent) * (tipM - poses[i].position);
    const glm::dquat bend =
        turned(ccd, i, bends[i], tip, glm::conjugate(parent) * (goalM - poses[i].position));
    tipM = poses[i].position + parent * (bend * (glm::conjugate(bends[i]) * tip));
    bends[i] = bend;
  }
}

glm::dquat nudged(const Chain& chain, std::size_t joint, const glm::dquat& bend) {
  const JointLimit limit = chain.bones[joint].limit.value_or(JointLimit());
  return chain.allowed(joint,
                       bend * glm::angleAxis(std::copysign(kNudgeRad, limit.minRad + limit.maxRad), kUp));
}

/// Bends the chain slightly if all joints are collinear with the goal, a singularity where CCD stalls.
void nudgeIfInLine(const Chain& chain, JointRotations& bends, const glm::dvec3& goalM) {
  const std::vector<Pose> poses = chain.poses(bends);
  const glm::dvec3 way = glm::normalize(goalM - poses.back().position);
  const auto isAside = [&](const Pose& pose) {
    return glm::length(glm::cross(pose.position - goalM, way)) > 1e-5 * chain.reachM();
  };
  if (std::ranges::any_of(poses, isAside)) return;
  for (std::size_t i = 1; i < bends.size(); ++i) bends[i] = nudged(chain, i, bends[i]);
}

/// One step of damped least squares.
JointRotations leastSquaresStep(const Chain& chain, const JointRotations& before, const glm::dvec3& goalM,
                                double dampingM2) {
  constexpr int kRounds = 4;
  const std::vector<Pose> poses = chain.poses(before);
  const glm::dvec3 tipM = poses.back().position;
  // Per joint: the tip's Jacobian for turns about its own axes, and a projection onto its free axes.
  std::vector<glm::dmat3> jacobians(before.size());
  std::vector<glm::dmat3> freedoms(before.size());
  for (std::size_t i = 0; i < before.size(); ++i) {
    for (int axis = 0; axis < 3; ++axis)
      jacobians[i][axis] = glm::cross(poses[i].rotation * unitAxis(axis), tipM - poses[i].position);
    freedoms[i] = isHinge(chain, i) ? glm::outerProduct(kUp, kUp) : glm::dmat3(1);
  }
  // Each round removes the directions that a limit blocked in the previous round.
  JointRotations bends = before;
  bool stopped = true;
  for (int round = 0; round < kRounds && std::exchange(stopped, false); ++round) {
    glm::dmat3 mobility(dampingM2);
    for (std::size_t i = 0; i < bends.size(); ++i)
      mobility += jacobians[i] * freedoms[i] * glm::transpose(jacobians[i]);
    const glm::dvec3 pull = glm::inverse(mobility) * (goalM - tipM);
    for (std::size_t i = 0; i < bends.size(); ++i) {
      const glm::dvec3 turnRad = freedoms[i] * (pull * jacobians[i]);
      bends[i] = chain.allowed(i, before[i] * fromRotationVector(turnRad));
      if (!chain.bones[i].limit) continue;
      const glm::dvec3 lostRad =
          freedoms[i] * (turnRad - toRotationVector(glm::conjugate(before[i]) * bends[i]));
      // A joint that has not yet reached its limit stays free to move there.
      const double lostRad2 = glm::dot(lostRad, lostRad);
      if (lostRad2 < 1e-20 || lostRad2 < 0.7 * glm::dot(lostRad, turnRad) ||
          lostRad2 < 0.01 * glm::dot(turnRad, turnRad))
        continue;
      freedoms[i] -= glm::outerProduct(lostRad, lostRad) / lostRad2;
      stopped = true;
    }
  }
  return bends;
}

int finish(const Chain& chain, JointRotations& bends, const glm::dvec3& goalM) {
  double missM = glm::distance(chain.tip(bends), goalM);
  double dampingFactor = 0.1;
  int steps = 0;
  for (; steps < kFinishingSteps && missM > toleranceM(chain) && dampingFactor < 100; ++steps) {
    JointRotations tried = leastSquaresStep(chain, bends, goalM, dampingFactor * missM * chain.reachM());
    const double triedM = glm::distance(chain.tip(tried), goalM);
    dampingFactor = triedM < missM ? std::max(dampingFactor / 2, 1e-3) : 6 * dampingFactor;
    if (!(triedM < missM)) continue;
    missM = triedM;
    bends = std::move(tried);
  }
  return steps;
}

JointRotations straightened(const Chain& chain, JointRotations bends, const glm::dvec3& way) {
  glm::dquat parent = kNoRotation;
  for (std::size_t i = 0; i < bends.size(); ++i) {
    bends[i] =
        chain.allowed(i, turnBetween(bends[i] * unitAxis(0), glm::conjugate(parent) * way, kUp) * bends[i]);
    parent *= bends[i];
  }
  return bends;
}

}  // namespace

void Ccd::turn(JointRotations& bends, std::size_t joint, const glm::dvec3& targetM) const {
  const bool wanting =
      glm::length(targetM) < chain.reachM() && glm::distance(chain.tip(bends), targetM) > toleranceM(chain);
  if (wanting) nudgeIfInLine(chain, bends, targetM);
  sweep(*this, bends, targetM, joint, joint);
}

int Ccd::solve(JointRotations& bends, const glm::dvec3& targetM) const {
  const double distanceM = glm::length(targetM);
  const glm::dvec3 spare = distanceM > toleranceM(chain) ? targetM : chain.tip(bends);
  const glm::dvec3 way = glm::length(spare) > 0 ? glm::normalize(spare) : unitAxis(0);
  const glm::dvec3 goalM = way * std::clamp(distanceM, chain.leastReachM(), chain.reachM());
  const auto arrived = [&](const JointRotations& some) {
    return glm::distance(chain.tip(some), goalM) <= toleranceM(chain);
  };
  if (distanceM >= chain.reachM()) {
    if (JointRotations straight = straightened(chain, bends, way); arrived(straight)) {
      bends = std::move(straight);
      return 1;
    }
  }
  int sweeps = 0;
  for (; sweeps < kSweeps && !arrived(bends); ++sweeps) {
    nudgeIfInLine(chain, bends, goalM);
    sweep(*this, bends, goalM, bends.size() - 1, 0);
  }
  int passes = 1 + sweeps + 2 * finish(chain, bends, goalM);
  if (arrived(bends) || distanceM >= chain.reachM()) return passes;
  // A straight joint at its limit is a stationary point of the error, so retry from a slight bend.
  JointRotations eased = bends;
  for (std::size_t i = 1; i < eased.size(); ++i) eased[i] = nudged(chain, i, eased[i]);
  passes += 2 * finish(chain, eased, goalM);
  if (glm::distance(chain.tip(eased), goalM) < 0.9 * glm::distance(chain.tip(bends), goalM))
    bends = std::move(eased);
  return passes;
}

void Ccd::solveWithRestarts(JointRotations& bends, const glm::dvec3& targetM) const {
  constexpr int kStarts = 12;
  const auto missOf = [&](const JointRotations& some) { return glm::distance(chain.tip(some), targetM); };
  const double leastM =
      std::max({glm::length(targetM) - chain.reachM(), chain.leastReachM() - glm::length(targetM), 0.0});
  solve(bends, targetM);
  for (int start = 0; start < kStarts && missOf(bends) > leastM + 10 * toleranceM(chain); ++start) {
    JointRotations tried(bends.size());
    for (std::size_t i = 0; i < tried.size(); ++i) {
      // Irrational increments spread the starting poses evenly. The first is the middle of every range.
      const JointLimit limit = chain.bones[i].limit.value_or(JointLimit{-1, 1});
      const double step = start * std::sqrt(static_cast<double>(4 * i + 2));
      const glm::dvec3 turnRad(0, limit.sideRad * std::sin(7 * step),
                               glm::mix(limit.minRad, limit.maxRad, glm::fract(0.5 + step)));
      tried[i] = chain.allowed(i, fromRotationVector(turnRad));
    }
    solve(tried, targetM);
    if (missOf(tried) < missOf(bends) - 1e-3 * chain.reachM()) bends = std::move(tried);
  }
}

}  // namespace ballrig
