#pragma once

#include <optional>
#include <span>
#include <vector>

#include "math/peak.h"
#include "motion/step_budget.h"
#include "motion/surfaces/height_field.h"

namespace ballrig {

struct Ellipsoid {
  glm::dvec3 semiAxesM{1};
  glm::dquat floorFromBall = kNoRotation;

  /// The radius of the sphere with the same volume.
  [[nodiscard]] double sizeM() const { return std::cbrt(semiAxesM.x * semiAxesM.y * semiAxesM.z); }
};

/// A point where a ball lowered onto the floor would touch it, if no other point stopped it first. Everything
/// is in the floor's frame.
struct Contact {
  glm::dvec3 pointM{0};
  glm::dvec3 centreM{0};    ///< The ball's centre when it touches at `pointM`.
  glm::dvec3 normal = kUp;  ///< The ball's inward normal, so it is defined on a ridge or an edge too.
  glm::dvec2 spot{0};       ///< The position in the footprint, mapped to the unit disc.
  bool sharp = false;       ///< The floor is not smooth there, so the normal is good to 1e-5 only.
};

/// Sorted by centre height, highest first. The ball rests on the first.
using Contacts = std::vector<Contact>;

/// The part of the floor under a ball whose centre is above a given point. The methods throw InputError where
/// the floor is undefined, or if the step budget runs out.
class Footprint {
 public:
  Footprint(const HeightField& floor, const glm::dvec2& centreM, const Ellipsoid& ball, StepBudget& budget);

  /// Searches the whole footprint for the contacts that support the ball, or nearly do.
  [[nodiscard]] Contacts scan() const;
  /// Updates a contact from a nearby ball position by a local search, which is far cheaper than scan().
  [[nodiscard]] Contact follow(const Contact& earlier) const;
  [[nodiscard]] Contacts follow(std::span<const Contact> earlier) const;
  /// Sorts the contacts, and drops duplicates and those far too low to support the ball.
  [[nodiscard]] Contacts sortedAndPruned(Contacts contacts) const;
  /// A contact in `scanned` but not in `known` that supports the ball, or very nearly does.
  [[nodiscard]] std::optional<Contact> missedContact(const Contacts& known, const Contacts& scanned) const;

  /// Whether the ball's side meets or leaves a cliff: its height changes by more than the slopes explain over
  /// `travel`, which is in units of sizeM().
  [[nodiscard]] bool crossesCliff(const Contact& from, const Contact& to, double travel) const;

  /// The approximate number of height evaluations in one scan().
  static constexpr double kScanHeights = 550;

 private:
  [[nodiscard]] double floorAt(const glm::dvec2& spot) const;
  /// The centre's height if the ball touches at `spot`. The local maxima are the contacts.
  [[nodiscard]] double liftAt(const glm::dvec2& spot) const;
  [[nodiscard]] Contact contactAt(const Peak& peak, bool sharp) const;
  [[nodiscard]] std::optional<Peak> smoothPeak(glm::dvec2 spot) const;
  [[nodiscard]] Contact climb(glm::dvec2 spot, bool sharp) const;
  [[nodiscard]] std::vector<Peak> latticePeaks(const glm::dvec2& middle, double reach) const;
  /// Whether the floor near `spot` varies so finely that the lattice may have missed a higher contact.
  [[nodiscard]] bool hasFineDetail(const glm::dvec2& spot) const;
  void climbAll(std::vector<Peak> peaks, double apart, Contacts& contacts) const;

  const HeightField& floor_;
  StepBudget& budget_;
  glm::dvec2 centreM_;
  double sizeM_;
  /// Maps the unit sphere to the ball. Lower triangular, so x and y do not depend on the sphere's z.
  glm::dmat3 ballFromSphere_;
};

/// Throws the InputError for a floor that no ball can roll up.
[[noreturn]] void refuseAsSteep(const Contact& contact);

/// The floor is scanned again when the sum of changeBetween() since the last scan reaches this.
constexpr double kBetweenScans = 1.0 / 16;

/// An estimate of how much the footprint changed over `travel`, in units of sizeM(). Contact movement counts
/// too: where a hollow barely fits the ball, a contact moves fast and another can take over at once.
inline double changeBetween(const Contact& from, const Contact& to, double travel) {
  return travel + 8 * glm::distance(from.spot, to.spot);
}

}  // namespace ballrig
