#include "motion/surfaces/surface_roll.h"

#include <algorithm>
#include <utility>

#include "math/runge_kutta.h"

namespace ballrig {

namespace {

// Lengths are in units of Ellipsoid::sizeM().
constexpr double kLongestStep = 0.25;

constexpr double kShortestStep = 1e-7;
constexpr double kChatterStep = 2e-3;

/// The interval up to the next key of any track, within which all inputs are smooth.
struct Stretch {
  Stretch(const SurfacePath& whole, double timeS)
      : floor(whole.floor),
        position(whole.path.positionM.spanAt(timeS)),
        radius(whole.path.radiusM.spanAt(timeS)),
        shape(whole.shape.spanAt(timeS)) {}

  [[nodiscard]] double endS() const { return std::min({position.endS, radius.endS, shape.endS}); }

  [[nodiscard]] Ellipsoid ballAt(double timeS, const glm::dquat& rotation = kNoRotation) const {
    return {radius.valueAt(timeS).x * shape.valueAt(timeS), glm::normalize(rotation)};
  }

  [[nodiscard]] Footprint footprintAt(double timeS, const glm::dquat& rotation, StepBudget& budget) const {
    return {floor, position.valueAt(timeS), ballAt(timeS, rotation), budget};
  }

  /// An upper bound on how far translation and growth move any point of the ball between two times.
  [[nodiscard]] double travel(double fromS, double toS) const {
    const double radiusM = radius.valueAt(fromS).x;
    const double swellM = radius.between(fromS, toS).reach() * glm::length(shape.valueAt(fromS)) +
                          radiusM * shape.between(fromS, toS).reach();
    return (position.between(fromS, toS).reach() + swellM) / ballAt(fromS).sizeM();
  }

  [[nodiscard]] RungeKuttaStep<glm::dquat> step(const SurfaceRoll::Checkpoint& from, double toS,
                                                StepBudget& budget) const {
    const auto rate = [&](double timeS, const glm::dquat& rotation) {
      const ImposedMotion imposed{position.rateAt(timeS), radius.rateAt(timeS).x * shape.valueAt(timeS) +
                                                              radius.valueAt(timeS).x * shape.rateAt(timeS)};
      const Footprint under = footprintAt(timeS, rotation, budget);
      const Contacts contacts = floor.isLevel() ? under.scan() : under.follow(from.contacts);
      return glm::dquat(0, rollingMotion(contacts, ballAt(timeS, rotation), imposed).omegaRadPerS / 2.0) *
             rotation;
    };
    return rungeKuttaStep(rate, from.timeS, from.floorFromBall, toS - from.timeS);
  }

  const HeightField& floor;
  Span position;
  Span radius;
  Span shape;
};

/// Chooses the steps, and keeps track of the contacts.
class Roller {
 public:
  Roller(const SurfacePath& path, const glm::dquat& start, StepBudget& budget)
      : path_(path), budget_(budget), now_{0, start, Stretch(path, 0).footprintAt(0, start, budget).scan()} {}

  [[nodiscard]] const SurfaceRoll::Checkpoint& now() const { return now_; }

  /// Takes one step, and returns the checkpoint at its start.
  SurfaceRoll::Checkpoint advance(double endS) {
    const Stretch stretch(path_, now_.timeS);
    const double limitS = std::min(endS, stretch.endS());
    if (stretch.travel(now_.timeS, limitS) == 0)
      return {std::exchange(now_.timeS, limitS), now_.floorFromBall, {}};
    for (;;) {
      budget_.spend(kStepCost);
      const double toS = std::min(limitS, std::max(now_.timeS + stepS_, std::nextafter(now_.timeS, limitS)));
      if (auto from = attempt(stretch, toS)) return std::move(*from);
    }
  }

  static constexpr double kStepCost = 2;

 private:
  /// Steps shrink to resolve the jump in angular velocity when the ball changes contact. An ellipsoid in a
  /// groove changes contact endlessly, so the minimum step grows while steps keep being rejected.
  [[nodiscard]] double shortestStep() const {
    return std::min(kChatterStep, kShortestStep * std::exp2(rejections_ / 8.0));
  }

  [[nodiscard]] double allowedError(const Contacts& contacts) const {
    if (path_.floor.isLevel()) return 1e-11;
    return std::ranges::any_of(contacts, &Contact::sharp) ? 1e-7 : 1e-10;
  }

  std::optional<SurfaceRoll::Checkpoint> attempt(const Stretch& stretch, double toS) {
    const double lengthS = toS - now_.timeS;
    const double travel = stretch.travel(now_.timeS, toS);
    const bool shortest = travel <= shortestStep() || toS == std::nextafter(now_.timeS, toS);
    const auto retry = [&](double factor) {
      stepS_ = lengthS * std::min(0.9, std::max(factor, 0.95 * shortestStep() / travel));
      return std::nullopt;
    };
    if (travel > kLongestStep && !shortest) return retry(std::max(0.9 * kLongestStep / travel, 0.2));

    SurfaceRoll::Checkpoint from = now_;
    const double sizeM = stretch.ballAt(toS).sizeM();
    std::erase_if(from.contacts, [&](const Contact& contact) {
      return contact.centreM.z < now_.contacts.front().centreM.z - (reachFactor_ * travel + 1e-4) * sizeM;
    });
    const auto step = stretch.step(from, toS, budget_);
    const double errorRatio = glm::length(step.error) / allowedError(from.contacts);
    if (!(errorRatio <= 1)) {
      travelSinceRejection_ = 0;
      ++rejections_;
      if (!shortest) return retry(stepFactor(errorRatio));
    }

    const Footprint under = stretch.footprintAt(toS, step.value, budget_);
    const Contacts used = under.follow(from.contacts);
    const double change = changeBetween(from.contacts.front(), used.front(), travel);
    const bool scans = unscanned_ + change > kBetweenScans && !path_.floor.isLevel();
    Contacts contacts = from.contacts.size() == now_.contacts.size() ? used : under.follow(now_.contacts);
    if (scans) {
      for (const Contact& contact : under.scan()) contacts.push_back(contact);
      contacts = under.sortedAndPruned(std::move(contacts));
    }
    const bool divisible = travel > 1e-4 && !shortest;
    if (const auto missed = divisible ? under.missedContact(used, contacts) : std::nullopt) {
      const Footprint before = stretch.footprintAt(now_.timeS, now_.floorFromBall, budget_);
      // Do not add a contact that would already lift the ball abruptly: that is a cliff, handled below.
      if (const Contact earlier = before.follow(*missed);
          !before.crossesCliff(now_.contacts.front(), earlier, 0) ||
          earlier.centreM.z < now_.contacts.front().centreM.z)
        now_.contacts.push_back(earlier);
      now_.contacts = before.sortedAndPruned(now_.contacts);
      unscanned_ = kBetweenScans;
      reachFactor_ *= 4;
      return retry(0.5);
    }
    if (!path_.floor.isLevel() && under.crossesCliff(now_.contacts.front(), contacts.front(), travel)) {
      if (!divisible)
        refuseAsSteep(contacts.front().normal.z < now_.contacts.front().normal.z ? contacts.front()
                                                                                 : now_.contacts.front());
      unscanned_ = kBetweenScans;
      return retry(0.5);
    }

    now_ = {toS, glm::normalize(step.value), std::move(contacts)};
    unscanned_ = scans ? 0 : unscanned_ + change;
    reachFactor_ = kUsualReach;
    if ((travelSinceRejection_ += travel) > 5 * kChatterStep) rejections_ = 0;
    stepS_ = lengthS * (shortest ? std::max(1.0, stepFactor(errorRatio)) : stepFactor(errorRatio));
    return from;
  }

  /// A step ignores contacts that are below the highest by more than this many step lengths.
  static constexpr double kUsualReach = 3;

  const SurfacePath& path_;
  StepBudget& budget_;
  SurfaceRoll::Checkpoint now_;
  double stepS_ = 1;
  double unscanned_ = 0;
  double travelSinceRejection_ = 0;
  double reachFactor_ = kUsualReach;
  int rejections_ = 0;
};

/// A cheap lower bound on the budget that the roll will use.
double leastSteps(const SurfacePath& path, double endS) {
  const double eachStep =
      path.floor.isLevel() ? 3 * Roller::kStepCost : Footprint::kScanHeights * path.floor.cost();
  double sizes = 0;
  for (double fromS = 0; fromS < endS;) {
    const Stretch stretch(path, fromS);
    const double toS = std::min(endS, stretch.endS());
    sizes += glm::distance(stretch.position.valueAt(fromS), stretch.position.valueAt(toS)) /
             std::max(stretch.ballAt(fromS).sizeM(), stretch.ballAt(toS).sizeM());
    fromS = toS;
  }
  return eachStep * sizes / kLongestStep;
}

}  // namespace

ImposedMotion SurfacePath::imposedAt(double timeS) const {
  return {path.positionM.rateAt(timeS), path.radiusM.rateAt(timeS).x * shape.valueAt(timeS) +
                                            path.radiusM.valueAt(timeS).x * shape.rateAt(timeS)};
}

bool SurfacePath::isRound(const Track& shape) {
  const auto even = [](const glm::dvec3& v) { return v.x == v.y && v.y == v.z; };
  return even(shape.valueAt(0)) && std::ranges::all_of(shape.keys(), [&](const Keyframe& key) {
           return even(key.value) && even(key.inPerS.value_or(key.value)) &&
                  even(key.outPerS.value_or(key.value));
         });
}

SurfaceRoll::SurfaceRoll(SurfacePath path, const glm::dquat& start, double endS, StepBudget& budget)
    : path_(std::move(path)) {
  budget.require(leastSteps(path_, endS));
  Roller roller(path_, start, budget);
  while (roller.now().timeS < endS) {
    checkpoints_.push_back(roller.advance(endS));
    if (!path_.floor.isLevel())
      budget.decideEarly(
          [&] { return (leastSteps(path_, roller.now().timeS) + 1) / (leastSteps(path_, endS) + 1); });
    budget.reached(roller.now().timeS / endS);
  }
  checkpoints_.push_back({endS, roller.now().floorFromBall, {}});
}

glm::dquat SurfaceRoll::floorFromBall(double timeS) const {
  const Checkpoint& from =
      *(std::ranges::upper_bound(checkpoints_, std::max(timeS, 0.0), {}, &Checkpoint::timeS) - 1);
  if (from.contacts.empty() || timeS <= from.timeS) return from.floorFromBall;
  StepBudget budget("error.surface_budget", HeightField::kSceneKey);
  return glm::normalize(Stretch(path_, from.timeS).step(from, timeS, budget).value);
}

}  // namespace ballrig
