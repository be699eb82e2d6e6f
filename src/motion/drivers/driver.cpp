#include "motion/drivers/driver.h"

#include <algorithm>

#include "math/runge_kutta.h"
#include "motion/drivers/ball_support.h"
#include "motion/drivers/floor_tracker.h"

namespace ballrig {

namespace {

/// Short enough that the cubic segments between keys follow the motion closely.
constexpr double kLongestStepS = 0.1;
constexpr double kShortestStepS = 2e-9;
// The longest step over an uneven floor, in radii.
constexpr double kLongestOverBumps = 0.25;

constexpr double kPit = 8e-3;

constexpr double kWallsPerStep = 8;
constexpr double kImpactSteps = 6;

/// The columns are the position and the velocity.
using Phase = glm::dmat2x3;

/// The law's fastest rate of change, which limits the stable step size.
double stiffnessPerS(const DriverLaw& law) {
  if (const auto* spring = std::get_if<Spring>(&law))
    return std::max(std::sqrt(spring->stiffnessNPerM / spring->massKg),
                    spring->dampingNSPerM / spring->massKg / 2);
  const auto* coasting = std::get_if<Coasting>(&law);
  return coasting != nullptr ? coasting->dragPerS : 0;
}

class Simulation {
 public:
  Simulation(const Driver& driver, const DriverState& start, StepBudget& budget)
      : driver_(driver), coasting_(std::get_if<Coasting>(&driver.law)), budget_(budget), now_(start) {
    keepSpeed(now_.velocityMPerS);
    if (coasting_ != nullptr && !coasting_->floor.isLevel())
      findContacts(BallSupport(driver, now_, {}, budget));
  }

  DrivenPath run(double untilS) {
    budget_.require((untilS - now_.timeS) * stiffnessPerS(driver_.law) / 3.5);
    for (;;) {
      BallSupport support(driver_, now_, floor_ ? floor_->contacts() : Contacts(), budget_);
      const glm::dvec3 arriving(glm::dvec2(now_.velocityMPerS), 0);
      now_.velocityMPerS = glm::dvec3(glm::dvec2(support.settle(bounces_)), 0);
      // Entering or leaving a groove changes the effective inertia, so rescale the speed to conserve energy.
      if (inertia_) {
        now_.velocityMPerS *= std::sqrt(std::max(inertia_->at(now_.timeS), 1.0) / support.inertia().atStart);
        support.continueInertia(*inertia_);
        // Shorten the next step until the extrapolated inertia is right to about a part in 10,000.
        const double relativeError = std::abs(inertia_->at(now_.timeS) / support.inertia().atStart - 1);
        if (support.inertia().atStart > Coasting::kPlainInertia && relativeError > 1e-4)
          stepS_ = std::min(
              stepS_, std::max((now_.timeS - inertia_->startS) * std::sqrt(1e-4 / relativeError), 2e-3));
      }
      inertia_ = support.inertia();
      if (const auto pushed = support.pushedFollower(now_.velocityMPerS)) {
        now_.velocityMPerS = *pushed;
      } else {
        keepSpeed(glm::length(now_.velocityMPerS) > 1e-3 * glm::length(arriving) ? now_.velocityMPerS
                                                                                 : -arriving);
      }
      const bool inPit = isInPit(support);
      const bool asleep = inPit || isAtRest(support);
      const bool rattling = inPit && now_.velocityMPerS != glm::dvec3(0);
      if (asleep) now_.velocityMPerS = glm::dvec3(0);
      record(arriving);
      if (now_.timeS >= untilS) break;
      if (rattling) {
        sinkIntoPit(support, untilS);
      } else if (asleep) {
        sleep(support, untilS);
      } else {
        advance(support, untilS);
      }
      if (floor_) budget_.decideEarly([&] { return now_.timeS / std::min(untilS, restingByS()); });
      budget_.reached(now_.timeS / untilS);
    }
    return {Track(std::move(keys_)), std::move(bounces_), now_};
  }

 private:
  void findContacts(const BallSupport& support) {
    floor_.emplace(*coasting_, support.footprintAt(now_.timeS, now_.positionM).scan());
  }

  /// The time by which drag has stopped a coasting ball. No steps are needed after it.
  [[nodiscard]] double restingByS() const {
    constexpr double kTimeConstants = 40;
    const auto lastKeyS = [](const Track& track) {
      return track.keys().empty() ? 0 : track.keys().back().timeS;
    };
    return std::max(lastKeyS(coasting_->floorRotationDeg), lastKeyS(driver_.radiusM)) +
           kTimeConstants / (coasting_->dragPerS + 1e-9);
  }

  void keepSpeed(const glm::dvec3& way) {
    if (const auto* follower = std::get_if<Follower>(&driver_.law))
      now_.velocityMPerS =
          follower->speedMPerS * headingOf(way, driver_.targetM.valueAt(now_.timeS) - now_.positionM);
  }

  void record(const glm::dvec3& arriving) {
    if (std::max(std::abs(now_.positionM.x), std::abs(now_.positionM.y)) > limits::kCoordinateM)
      throw InputError({"error.driver_lost", {now_.timeS, limits::kCoordinateM}}, {.key = budget_.key()});
    if (keys_.empty() || now_.timeS - keys_.back().timeS >= 2 * kSameTimeS)
      keys_.push_back({now_.timeS, now_.positionM, Interpolation::Smooth, arriving});
    keys_.back().outPerS = now_.velocityMPerS;
  }

  /// The current span of the law's input track: the floor's rotation or the target.
  [[nodiscard]] Span inputSpan() const {
    return (coasting_ != nullptr ? coasting_->floorRotationDeg : driver_.targetM).spanAt(now_.timeS);
  }

  [[nodiscard]] bool isAtRest(const BallSupport& support) const {
    if (coasting_ == nullptr || support.radiusM().curve.reach() > 0) return false;
    const double still = std::ranges::any_of(support.floorContacts(), &Contact::sharp) ? 1e-4 : 1e-8;
    return inputSpan().curve.reach() == 0 && glm::length(now_.velocityMPerS) < still &&
           glm::length(support.acceleration(now_.timeS, now_.positionM, now_.velocityMPerS)) < still;
  }

  [[nodiscard]] Pit pitRound(const BallSupport& support) const {
    return {support, coasting_->gravityAt(now_.timeS), now_, kPit * support.radiusM().valueAt(now_.timeS).x};
  }

  /// The test is costly, so it runs only once the steps have become short.
  [[nodiscard]] bool isInPit(const BallSupport& support) const {
    if (!floor_ || stepS_ > 0.01 || support.radiusM().curve.reach() > 0) return false;
    const auto inReach = [&](const Wall& wall) {
      return sideOf(wall, now_.positionM).distanceM <
             (1 + 2 * kPit) * support.radiusM().valueAt(now_.timeS).x;
    };
    return std::ranges::none_of(driver_.walls, inReach) && pitRound(support).holdsBall();
  }

  void sinkIntoPit(const BallSupport& support, double untilS) {
    constexpr double kSinkS = 0.2;
    if (untilS - now_.timeS > kSinkS) now_.positionM = pitRound(support).bottomM();
    now_.timeS = std::min(untilS, now_.timeS + kSinkS);
    findContacts(support);
  }

  void sleep(const BallSupport& support, double untilS) {
    const Span input = inputSpan();
    budget_.spend(1);
    now_.timeS = std::min(
        {untilS, support.radiusM().endS, input.endS, input.curve.reach() > 0 ? now_.timeS + 0.02 : untilS});
  }

  void advance(const BallSupport& support, double untilS) {
    const double limitS = std::min({untilS, support.radiusM().endS, inputSpan().endS});
    double lengthS = std::min(stepS_, kLongestStepS);
    if (floor_) {
      const double reachM = kLongestOverBumps * support.radiusM().valueAt(now_.timeS).x;
      lengthS = std::min(lengthS, reachM / (glm::length(now_.velocityMPerS) +
                                            std::sqrt(coasting_->gravityMPerS2 * reachM) + 1e-9));
    }
    for (;;) {
      budget_.spend(1 + static_cast<double>(driver_.walls.size()) / kWallsPerStep);
      const double toS = std::min(limitS, std::max(now_.timeS + lengthS, std::nextafter(now_.timeS, limitS)));
      const auto fraction = attempt(support, toS);
      if (!fraction) return;
      lengthS = (toS - now_.timeS) * std::min(*fraction, 1 - 1e-9);
    }
  }

  /// Takes the step, or returns the fraction of it to try instead.
  std::optional<double> attempt(const BallSupport& support, double toS) {
    const double lengthS = toS - now_.timeS;
    const auto rate = [&](double timeS, const Phase& phase) {
      return Phase(phase[1], support.acceleration(timeS, phase[0], phase[1]));
    };
    const auto step = rungeKuttaStep(rate, now_.timeS, Phase(now_.positionM, now_.velocityMPerS), lengthS);
    DriverState next{toS, step.value[0], step.value[1]};

    // The floor's heights carry numerical noise, so the tolerance loosens for short steps.
    const double onBumps = std::ranges::any_of(support.floorContacts(), &Contact::sharp) ? 1e-7 : 1e-9;
    const double accuracy = floor_ ? std::clamp(1e-13 / (lengthS * lengthS), onBumps, 1e-6) : 1e-10;
    const double scaleM = support.radiusM().valueAt(toS).x + 0.1 * glm::length(now_.velocityMPerS) +
                          1e-4 * glm::length(now_.positionM);
    const double errorRatio =
        (glm::length(step.error[0]) + 0.05 * glm::length(step.error[1])) / (accuracy * scaleM);
    if (!(errorRatio <= 1) && lengthS > kShortestStepS) return std::min(stepFactor(errorRatio), 0.9);

    const bool divisible = toS > std::nextafter(std::nextafter(now_.timeS, toS), toS);
    if (const auto fraction = divisible ? firstImpact(support, next) : std::nullopt) return fraction;
    if (const auto fraction =
            floor_ ? floor_->follow({support, now_, next, divisible && lengthS > kShortestStepS})
                   : std::nullopt)
      return fraction;
    // A step that was cut short by a key or an impact should not shrink the next step.
    stepS_ = std::max({lengthS * stepFactor(errorRatio),
                       errorRatio < 1e-3 ? std::min(stepS_, 1e3 * lengthS) : 0, kShortestStepS / 2});
    now_ = next;
    return std::nullopt;
  }

  [[nodiscard]] std::optional<double> firstImpact(const BallSupport& support, const DriverState& next) const {
    const double lengthS = next.timeS - now_.timeS;
    const Cubic centreM = Cubic::hermite(now_.positionM, now_.velocityMPerS * lengthS, next.positionM,
                                         next.velocityMPerS * lengthS);
    const Cubic radiusM = support.radiusM().between(now_.timeS, next.timeS);
    std::optional<double> first;
    for (const Wall& wall : driver_.walls) {
      const auto fraction =
          support.leansOn(wall) ? std::nullopt : impactOn(wall, centreM, radiusM, support.touchM() / 8);
      if (fraction) budget_.spend(kImpactSteps);
      if (fraction && fraction < first.value_or(2)) first = fraction;
    }
    return first;
  }

  const Driver& driver_;
  const Coasting* coasting_;
  StepBudget& budget_;
  DriverState now_;                    ///< Between steps, the velocity's z is the vertical speed on arrival.
  std::optional<FloorTracker> floor_;  ///< Only for a coasting ball on a floor that is not level.
  double stepS_ = 1e-3;
  std::optional<RollingInertia> inertia_;  ///< During the last step.

  std::vector<Keyframe> keys_;
  std::vector<Bounce> bounces_;
};

}  // namespace

DrivenPath drive(const Driver& driver, const DriverState& start, double untilS, StepBudget& budget) {
  return Simulation(driver, start, budget).run(untilS);
}

}  // namespace ballrig
