#include "marking/verdict.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/strings.h"
#include "motion/rolling/mistakes.h"

namespace ballrig {

namespace {

/// Thinned keys add up to 0.01 of slip, and a radius that was typed to two figures a few times that.
constexpr double kMostSlip = 0.05;
/// The facets of a mesh only approximate the slopes that the ball was rigged on.
constexpr double kMostSlipIfUneven = 0.1;
/// Under this, a ball rolls even if a mistake fits it better.
constexpr double kPlainlyRolls = 0.02;
constexpr double kMostMisfit = 0.08;

Argument percent(double fraction) {
  return fixed(100 * fraction, fraction < 0.1 ? 1 : 0);
}

Judgement mistaken(const MistakeFit& fit, std::span<const BallFrame> frames, double slip) {
  const double factor = std::abs(fit.turnFactor);
  const double radiusM = frames.front().radiusM;
  return {{fit.mistake->verdict},
          {{fit.mistake->markingAdvice,
            {percent(slip), fixed(factor, factor < 0.1 ? 3 : 2), fixed(radiusM, 3),
             fixed(factor > 0 ? radiusM / factor : 0, 3),
             fixed(glm::degrees(worstRollError(frames).angleRad), 0)}}}};
}

Judgement rolling(std::span<const BallFrame> frames, std::span<const BallStep> steps, Message first) {
  const bool eulerPasses = slipWithEulerExpressions(frames) <= kMostSlip;
  const bool wrongSidePasses = slipWithWrongSide(frames) <= kMostSlip;
  if (eulerPasses && wrongSidePasses) return {verdicts::kInconclusive, {std::move(first), {"mark.straight"}}};
  Judgement judgement{verdicts::kRolls, {std::move(first)}};
  if (eulerPasses) judgement.advice.push_back({"mark.euler_passes"});
  if (wrongSidePasses) judgement.advice.push_back({"mark.wrong_side_passes"});
  double spinRad = 0;
  for (const BallStep& step : steps) spinRad += std::abs(step.turnRad.z);
  if (spinRad * frames.front().radiusM > 0.1 * pathLengthM(steps))
    judgement.advice.push_back({"mark.spins", {fixed(glm::degrees(spinRad), 0)}});
  return judgement;
}

/// The least slip if each turn is taken as belonging to the step before, or the step after.
double slipIfShifted(std::span<const BallStep> steps) {
  if (steps.size() < 12) return 1;
  std::vector<BallStep> late(steps.begin(), steps.end() - 1);
  std::vector<BallStep> early(steps.begin() + 1, steps.end());
  for (std::size_t i = 0; i < late.size(); ++i) {
    late[i].turnRad = steps[i + 1].turnRad;
    early[i].turnRad = steps[i].turnRad;
  }
  return std::min(slipFraction(late), slipFraction(early));
}

/// The slip without the first and the last step, where a rig may jump to its start. They must be a small
/// part.
double slipWithoutEnds(std::span<const BallStep> steps) {
  if (steps.size() < 12) return 1;
  const auto inner = steps.subspan(1, steps.size() - 2);
  return pathLengthM(inner) > 0.4 * pathLengthM(steps) ? slipFraction(inner) : 1;
}

/// The slip if only the corners of the path are known, as when the curves between position keys are lost.
double slipBetweenCorners(std::span<const BallStep> steps, std::span<const double> timesS) {
  const auto rate = [&](std::size_t i) {
    return steps[i].rollingRad * steps[i].radiusM / (timesS[i + 1] - timesS[i]);
  };
  double slideM = 0;
  glm::dvec2 driftM(0);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    driftM += steps[i].radiusM * glm::dvec2(steps[i].turnRad - steps[i].rollingRad);
    // Each coordinate may have keys of its own.
    for (int axis = 0; axis < 2; ++axis) {
      if (i + 1 < steps.size() &&
          std::abs(rate(i + 1)[axis] - rate(i)[axis]) < 1e-3 * glm::length(rate(i)) + 1e-9)
        continue;
      slideM += std::abs(std::exchange(driftM[axis], 0));
    }
  }
  return slideM / pathLengthM(steps);
}

/// The slip at the ball's usual radius, if it only leaves that radius for moments, as in squash and stretch.
double slipIfSquashed(std::vector<BallFrame> frames) {
  const double usualM = frames.front().radiusM;
  const auto isUsual = [&](const BallFrame& frame) { return std::abs(frame.radiusM / usualM - 1) < 0.03; };
  if (!isUsual(frames.back()) || 4 * std::ranges::count_if(frames, isUsual) < std::ssize(frames)) return 1;
  for (BallFrame& frame : frames) frame.radiusM = usualM;
  return slipFraction(stepsOf(frames));
}

/// A driver may be exported one frame late, and a path constraint adds spin about the vertical.
std::optional<MistakeFit> fitDisguisedMistake(std::span<const BallFrame> frames,
                                              std::vector<BallStep> steps) {
  for (const std::size_t lag : {0U, 1U}) {
    std::vector<BallFrame> shifted(frames.begin() + 1, frames.end() - 1);
    for (std::size_t i = 0; i < shifted.size(); ++i)
      shifted[i].floorFromBall = frames[i + 2 * lag].floorFromBall;
    if (const auto fit = fitMistake(shifted, kMostMisfit / 4)) return fit;
  }
  double tiltM = 0;
  for (BallStep& step : steps) {
    tiltM += step.radiusM * glm::length(glm::dvec2(step.turnRad));
    step.turnRad = -step.turnRad;
  }
  if (tiltM < 0.004 * pathLengthM(steps)) return MistakeFit{{0, 0}, &mistakeNamed("no_rotation")};
  if (slipFraction(steps) <= kMostSlip) return MistakeFit{{-1, 0}, &mistakeNamed("backwards")};
  return std::nullopt;
}

}  // namespace

std::vector<Verdict> allVerdicts() {
  std::vector<Verdict> all{verdicts::kRolls};
  for (const Mistake& mistake : knownMistakes()) {
    if (!mistake.verdict.empty() && std::ranges::count(all, mistake.verdict, &Verdict::word) == 0)
      all.push_back({mistake.verdict});
  }
  all.insert(all.end(),
             {verdicts::kInconclusive, verdicts::kUnknown, verdicts::kNoBall, verdicts::kUnreadable});
  return all;
}

Standing standingOf(Verdict verdict) {
  if (verdict == verdicts::kRolls) return Standing::Right;
  return std::ranges::count(knownMistakes(), verdict.word, &Mistake::verdict) > 0 ? Standing::Wrong
                                                                                  : Standing::Open;
}

Judgement judgeMotion(const FloorReading& floor, bool curvesLost) {
  const std::vector<BallFrame>& frames = floor.motion.frames;
  const std::vector<BallStep> steps = stepsOf(frames);
  const double slip = slipFraction(steps);
  const double mostSlip = floor.kind == FloorKind::Uneven ? kMostSlipIfUneven : kMostSlip;
  const Message rolls{"mark.rolls", {percent(slip), fixed(pathLengthM(steps), 2)}};
  if (slip <= kPlainlyRolls) return rolling(frames, steps, rolls);

  const std::optional<MistakeFit> fit = fitMistake(frames, kMostMisfit);
  const bool wrongInKind = fit && fit->mistake->verdict != "wrong_radius";
  if (slip <= mostSlip && !wrongInKind) return rolling(frames, steps, rolls);
  if (slipIfSquashed(frames) <= kPlainlyRolls)
    return rolling(frames, steps, {"mark.squashed", {percent(slip)}});
  // A few poses of any motion fit something.
  if (steps.size() < 6 && !(fit && fit->mistake->id == "no_rotation"))
    return {verdicts::kUnknown, {{"mark.few_keys", {frames.size()}}}};
  if (fit) return mistaken(*fit, frames, slip);

  if (slipIfShifted(steps) <= kPlainlyRolls) return rolling(frames, steps, {"mark.shifted", {percent(slip)}});
  if (slipWithoutEnds(steps) <= mostSlip) return rolling(frames, steps, {"mark.jumps", {percent(slip)}});
  if (curvesLost && slipBetweenCorners(steps, floor.motion.timesS) <= mostSlip)
    return {verdicts::kInconclusive, {{"mark.not_baked"}}};
  if (const auto disguised = fitDisguisedMistake(frames, steps)) return mistaken(*disguised, frames, slip);
  const RollError worst = worstRollError(frames);
  return {verdicts::kUnknown, {{"mark.unknown", {percent(slip), fixed(glm::degrees(worst.angleRad), 0)}}}};
}

}  // namespace ballrig
