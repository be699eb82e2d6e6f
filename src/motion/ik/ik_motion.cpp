#include "motion/ik/ik_motion.h"

#include <algorithm>
#include <cmath>

#include "motion/ik/ik_solvers.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

constexpr double kStepsPerS = 60;
constexpr std::size_t kIkStepsPerCheckpoint = 4;
/// A substep moves the target at most this fraction of the reach, unless that needs over kMostParts.
constexpr double kLongestTargetStep = 0.04;
constexpr double kMostParts = 16;
/// This many joint turns cost about as much as one step of the other simulations.
constexpr double kTurnsPerBudgetStep = 12;

double timeOf(std::size_t step) {
  return static_cast<double>(step) / kStepsPerS;
}

}  // namespace

CcdTurn::CcdTurn(double timeS, std::size_t joints)
    : done(std::min(static_cast<std::size_t>(timeS / kEachS + 1e-9), kMost)),
      joint(joints - 1 - done % joints),
      sweep(done / joints + 1),
      // Each turn starts with a pause, so that the viewer can read its guide lines.
      fraction(easeInOut((timeS / kEachS - static_cast<double>(done) - 0.35) / 0.55)) {}

IkMotion::IkMotion(IkMethod method, Track targetM, double endS, StepBudget budget)
    : method_(std::move(method)), targetM_(std::move(targetM)) {
  if (!hasMemory()) return;

  const auto joints = static_cast<double>(method_.chain.bones.size());
  const double lastKeyS =
      std::max(targetM_.keys().empty() ? 0 : targetM_.keys().back().timeS,
               method_.poleM && !method_.poleM->keys().empty() ? method_.poleM->keys().back().timeS : 0);
  const double stillFromS = std::min(endS, lastKeyS);
  JointRotations bends = fromRest(goalAt(0), 0);
  for (std::size_t step = 0;; ++step) {
    if (step % kIkStepsPerCheckpoint == 0) {
      checkpoints_.push_back(bends);
      if (timeOf(step) >= stillFromS) break;
    }
    budget.spend(joints * (2 + advance(bends, goalAt(timeOf(step)), goalAt(timeOf(step + 1)))) /
                 kTurnsPerBudgetStep);
    budget.reached(timeOf(step + 1) / stillFromS);
  }
}

IkMotion::Goal IkMotion::goalAt(double timeS) const {
  return {inPlane(targetM_.valueAt(timeS)),
          method_.poleM ? std::optional(inPlane(method_.poleM->valueAt(timeS))) : std::nullopt};
}

int IkMotion::solve(JointRotations& bends, const Goal& goal) const {
  if (!method_.analytic) return Ccd{method_.chain, method_.damping}.solve(bends, goal.targetM);
  TwoBone{method_.chain, method_.flipped, goal.poleM, method_.follows}.solve(bends, goal.targetM);
  return 1;
}

int IkMotion::advance(JointRotations& bends, const Goal& from, const Goal& to) const {
  if (from == to) return 0;
  // Substeps have a fixed length, so that the pose does not jump when one more is needed.
  const double parts = std::min(
      glm::distance(from.targetM, to.targetM) / (kLongestTargetStep * method_.chain.reachM()), kMostParts);
  int passes = 0;
  for (int part = 1; part < parts; ++part)
    passes += solve(bends, {glm::mix(from.targetM, to.targetM, part / parts), to.poleM});
  return passes + solve(bends, to);
}

JointRotations IkMotion::fromRest(const Goal& goal, double timeS) const {
  JointRotations bends = method_.chain.rest();
  const Ccd ccd{method_.chain, method_.damping};
  if (hasMemory() && !method_.analytic) {
    ccd.solveWithRestarts(bends, goal.targetM);
    return bends;
  }
  if (!method_.stepwise) {
    solve(bends, goal);
    return bends;
  }
  const CcdTurn now(timeS, bends.size());
  for (std::size_t turn = 0; turn < now.done; ++turn)
    ccd.turn(bends, bends.size() - 1 - turn % bends.size(), goal.targetM);
  JointRotations after = bends;
  ccd.turn(after, now.joint, goal.targetM);
  for (std::size_t i = 0; i < bends.size(); ++i) bends[i] = slerpShort(bends[i], after[i], now.fraction);
  return bends;
}

JointRotations IkMotion::at(double timeS) const {
  if (!hasMemory()) return fromRest(goalAt(timeS), timeS);
  const auto last = static_cast<std::size_t>(std::max(timeS, 0.0) * kStepsPerS);
  const std::size_t checkpoint = std::min(last / kIkStepsPerCheckpoint, checkpoints_.size() - 1);
  JointRotations bends = checkpoints_[checkpoint];
  std::size_t step = checkpoint * kIkStepsPerCheckpoint;
  for (; step < std::min(last, (checkpoint + 1) * kIkStepsPerCheckpoint); ++step)
    advance(bends, goalAt(timeOf(step)), goalAt(timeOf(step + 1)));
  advance(bends, goalAt(timeOf(step)), goalAt(timeS));
  return bends;
}

JointRotations IkMotion::withPole(double timeS, const glm::dvec3& poleM) const {
  JointRotations bends = at(timeS);
  if (method_.poleM) solve(bends, {goalAt(timeS).targetM, inPlane(poleM)});
  return bends;
}

JointRotations IkMotion::dragged(double startS, std::span<const TimedPoint> points, double timeS,
                                 DragPoses& known) const {
  const Goal tip{inPlane(points.back().position), goalAt(timeS).poleM};
  if (!hasMemory()) return fromRest(tip, timeS);
  const auto goalOf = [&](const TimedPoint& point) {
    return Goal{inPlane(point.position), goalAt(std::min(startS + point.timeS, timeS)).poleM};
  };
  known.erase(std::ranges::mismatch(known, points, {}, &DragPoses::value_type::first, goalOf).in1,
              known.end());
  if (known.empty()) known.emplace_back(goalOf(points.front()), at(startS));
  for (const TimedPoint& point : points.subspan(known.size())) {
    JointRotations bends = known.back().second;
    advance(bends, known.back().first, goalOf(point));
    known.emplace_back(goalOf(point), std::move(bends));
  }
  JointRotations bends = known.back().second;
  advance(bends, known.back().first, tip);
  return bends;
}

}  // namespace ballrig
