#include "motion/particles/emitter.h"

#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "roll/euler.h"

namespace ballrig {

namespace {

/// SplitMix64, which gives the same sequence for a seed on every machine.
class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t number) : state_(scrambled(scrambled(seed) + number)) {}

  /// From 0 to 1.
  double fraction() {
    state_ += 0x9E3779B97F4A7C15U;
    return static_cast<double>(scrambled(state_) >> 11U) * 0x1p-53;
  }
  double eitherWay() { return 2 * fraction() - 1; }
  glm::dvec2 heading() {
    const double angleRad = 2 * kPi * fraction();
    return {std::cos(angleRad), std::sin(angleRad)};
  }

 private:
  static std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace

InitialState Emitter::launch(std::uint64_t number, double timeS) const {
  Random random(seed, number);
  const auto varied = [&](const Track& track, double variation) {
    return std::max(track.valueAt(timeS).x, 0.0) * (1 + variation * random.eitherWay());
  };
  const glm::dvec3 anglesDeg = aimDeg.valueAt(timeS);
  const glm::dquat aim = anglesDeg == glm::dvec3(0) ? kNoRotation : fromEuler({}, glm::radians(anglesDeg));
  // A uniform height gives a uniform distribution over the spherical cap.
  const double height = glm::mix(1.0, std::cos(glm::radians(coneDeg.valueAt(timeS).x)), random.fraction());
  const glm::dvec3 way(std::sqrt(std::max(1 - height * height, 0.0)) * random.heading(), height);
  const double asideM = widthM / 2 * std::sqrt(random.fraction());
  glm::dvec3 originM = positionM.valueAt(timeS) + aim * glm::dvec3(asideM * random.heading(), 0);
  originM.z = std::max(originM.z, 0.0);
  // Braces fix the order of evaluation, and so of the random draws.
  return {{originM, aim * way * varied(speedMPerS, speedVariation)},
          varied(lifeS, lifeVariation),
          varied(sizeM, sizeVariation),
          glm::dvec3{random.eitherWay(), random.eitherWay(), random.eitherWay()}};
}

double Emitter::longestLifeS() const {
  return peakOf(lifeS) * (1 + lifeVariation);
}

double peakOf(const Track& track) {
  double peak = track.valueAt(0).x;
  for (const Keyframe& key : track.keys())
    peak = std::max(peak, track.spanAt(key.timeS).curve.bounds().high.x);
  return peak;
}

double BirthSchedule::Piece::sumAt(double fraction) const {
  return before +
         lengthS * fraction *
             (rate[0] + fraction * (rate[1] / 2 + fraction * (rate[2] / 3 + fraction * rate[3] / 4)));
}

BirthSchedule::BirthSchedule(const Track& ratePerS, double endS) {
  // Use whole spans of the track, so that birth times do not depend on the scene's duration.
  for (double startS = 0; pieces_.empty() || startS <= endS;) {
    const Span span = ratePerS.spanAt(startS);
    const double untilS = std::isfinite(span.endS) ? span.endS : startS + 2 * limits::kDurationS;
    const Cubic curve = span.between(startS, untilS);
    pieces_.push_back({startS,
                       untilS - startS,
                       pieces_.empty() ? 0 : pieces_.back().sumAt(1),
                       {curve.c0.x, curve.c1.x, curve.c2.x, curve.c3.x}});
    startS = untilS;
  }
}

std::uint64_t BirthSchedule::countUpTo(double timeS) const {
  if (timeS <= 0) return 0;
  const Piece& piece = *std::prev(std::ranges::upper_bound(pieces_, timeS, {}, &Piece::startS));
  return static_cast<std::uint64_t>(
      std::max(piece.sumAt(std::min((timeS - piece.startS) / piece.lengthS, 1.0)) + 0.5, 0.0));
}

double BirthSchedule::timeOf(std::uint64_t number) const {
  constexpr int kMostSteps = 60;
  const double sum = static_cast<double>(number) + 0.5;
  const Piece& piece =
      *std::prev(std::ranges::partition_point(pieces_, [&](const Piece& some) { return some.before < sum; }));
  const glm::dvec4& rate = piece.rate;
  double low = 0;
  double high = 1;
  double fraction = (sum - piece.before) / (piece.sumAt(1) - piece.before);
  for (int step = 0; step < kMostSteps; ++step) {
    if (!(fraction >= low && fraction <= high)) fraction = (low + high) / 2;
    const double excess = piece.sumAt(fraction) - sum;
    if (std::abs(excess) < 1e-13 * sum) break;
    (excess < 0 ? low : high) = fraction;
    fraction -=
        excess /
        std::max(piece.lengthS * (rate[0] + fraction * (rate[1] + fraction * (rate[2] + fraction * rate[3]))),
                 1e-100);
  }
  return piece.startS + std::clamp(fraction, 0.0, 1.0) * piece.lengthS;
}

}  // namespace ballrig
