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

  /// The radius of a sphere of its volume.
  [[nodiscard]] double sizeM() const { return std::cbrt(semiAxesM.x * semiAxesM.y * semiAxesM.z); }
};

/// A place where a ball that is lowered onto the floor would touch it, if nothing stopped it sooner.
/// All is in the floor's frame.
struct Contact {
  glm::dvec3 pointM{0};
  glm::dvec3 centreM{0};    ///< Of the ball, when it touches there.
  glm::dvec3 normal = kUp;  ///< The ball's own, pointing into it, so a ridge or an edge has one too.
  glm::dvec2 spot{0};       ///< Where it is in the footprint's unit disc.
  bool sharp = false;       ///< The floor is not smooth there, so the normal is good to 1e-5 only.
};

/// The highest first, which is the one that the ball rests on.
using Contacts = std::vector<Contact>;

/// The part of the floor under a ball, whose centre is above a given place.
/// Everything here throws InputError where the floor is undefined, or the work runs out.
class Footprint {
 public:
  Footprint(const HeightField& floor, const glm::dvec2& centreM, const Ellipsoid& ball, StepBudget& budget);

  /// Looks all over, and gives each contact that is near to holding the ball.
  [[nodiscard]] Contacts scan() const;
  /// What a contact of a ball nearby has become. It is far cheaper than a scan.
  [[nodiscard]] Contact follow(const Contact& earlier) const;
  [[nodiscard]] Contacts follow(std::span<const Contact> earlier) const;
  /// Sorted, with no two at one place, and none that is far from holding the ball.
  [[nodiscard]] Contacts tidied(Contacts contacts) const;
  /// One of `scanned` that holds the ball, or all but does, and is not in `known`.
  [[nodiscard]] std::optional<Contact> overlooked(const Contacts& known, const Contacts& scanned) const;

  /// Whether the ball meets or leaves a cliff with its side: its height changes by more than its slopes
  /// explain, over a `travel` in sizes of the ball.
  [[nodiscard]] bool leaps(const Contact& from, const Contact& to, double travel) const;

  /// The work of one scan, in heights.
  static constexpr double kScanHeights = 550;

 private:
  [[nodiscard]] double floorAt(const glm::dvec2& spot) const;
  /// The centre's height if the ball touches at that spot: its maxima are the contacts.
  [[nodiscard]] double liftAt(const glm::dvec2& spot) const;
  [[nodiscard]] Contact contactAt(const Peak& peak, bool sharp) const;
  [[nodiscard]] std::optional<Peak> smoothPeak(glm::dvec2 spot) const;
  [[nodiscard]] Contact climb(glm::dvec2 spot, bool sharp) const;
  [[nodiscard]] std::vector<Peak> latticePeaks(const glm::dvec2& middle, double reach) const;
  /// Then a higher contact nearby may have fallen between the lattice's points.
  [[nodiscard]] bool hasFineDetail(const glm::dvec2& spot) const;
  void climbAll(std::vector<Peak> peaks, double apart, Contacts& contacts) const;

  const HeightField& floor_;
  StepBudget& budget_;
  glm::dvec2 centreM_;
  double sizeM_;
  /// From the unit sphere to the ball, turned so that x and y depend only on the sphere's own x and y.
  glm::dmat3 ballFromSphere_;
};

/// Throws the InputError for a floor that no ball can roll up.
[[noreturn]] void refuseAsSteep(const Contact& contact);

/// The floor is scanned again once changeBetween() has added up to this.
constexpr double kBetweenScans = 1.0 / 16;

/// How much may have changed under a ball, over a `travel` in sizes of it. A contact races where a hollow
/// only just fits the ball, and there another can appear and take over at once.
inline double changeBetween(const Contact& from, const Contact& to, double travel) {
  return travel + 8 * glm::distance(from.spot, to.spot);
}

}  // namespace ballrig
