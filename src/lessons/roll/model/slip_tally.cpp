#include "lessons/roll/model/slip_tally.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "lessons/roll/model/contact_sample.h"
#include "math/track.h"

namespace ballrig {

namespace {

/// What a ball that rolls may seem to slide.
struct SlipNoise {
  double fraction;  ///< Of its travel, all the time.
  double radii;     ///< On top of that, at once.
};

SlipNoise noiseOf(const SlipTally& tally) {
  return tally.recorded ? SlipNoise{0.02, 0.1} : SlipNoise{0.001, 0.001};
}

/// Has at least `figures` significant figures, so that a small amount never reads as 0.
Numeral withFigures(double value, int figures, int leastDecimals) {
  return fixed(value, static_cast<int>(
                          std::clamp<double>(figures - 1 - std::floor(std::log10(value)), leastDecimals, 6)));
}

}  // namespace

void SlipTally::add(const BallStep& step) {
  const SlipNoise noise = noiseOf(*this);
  const double lengthM = step.lengthM();
  const double slideM = step.slideM();
  travelledM += lengthM;
  slidM += slideM;
  travelledRadii += lengthM / step.radiusM;
  // The allowance for noise is not saved up, or a long roll would excuse a later skid.
  suspectRadii = std::max(0.0, suspectRadii + (slideM - noise.fraction * lengthM) / step.radiusM);
  slipped = slipped || suspectRadii > noise.radii;
}

std::optional<PaneVerdict> SlipTally::verdict(Side side) const {
  const char* const help = "overlay.verdict.help";
  const Numeral travelled = withFigures(travelledM, 2, 1);
  if (side == Side::Right || !slipped) {
    // Before this, even a ball that does not turn at all is still within the noise.
    if (travelledRadii < 2 * noiseOf(*this).radii) return std::nullopt;
    return PaneVerdict{{"roll.verdict.rolled", {travelled}}, help};
  }
  if (slidM > ContactSample::kSlipOnTheSpot * travelledM)
    return PaneVerdict{{"roll.verdict.spun", {withFigures(slidM, 2, 1)}}, help, true};
  return PaneVerdict{
      {"roll.verdict.slipped", {withFigures(100 * slidM / travelledM, 1, 0), travelled}}, help, true};
}

void SlipHistory::add(double timeS, const BallStep& step) {
  entries_.push_back({timeS, entries_.back().tally});
  entries_.back().tally.add(step);
}

SlipTally SlipHistory::at(double timeS) const {
  const auto next = std::ranges::lower_bound(entries_, timeS - kSameTimeS, {}, &Entry::timeS);
  if (next == entries_.end()) return entries_.back().tally;
  SlipTally tally = next->tally;
  if (next == entries_.begin()) return tally;
  const Entry& last = *(next - 1);
  const double fraction = std::min(1.0, (timeS - last.timeS) / (next->timeS - last.timeS));
  for (const auto sum : {&SlipTally::travelledM, &SlipTally::slidM, &SlipTally::travelledRadii})
    tally.*sum = glm::mix(last.tally.*sum, tally.*sum, fraction);
  return tally;
}

}  // namespace ballrig
