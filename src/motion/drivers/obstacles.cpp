#include "motion/drivers/obstacles.h"

#include <algorithm>
#include <array>

#include "math/peak.h"

namespace ballrig {

namespace {

/// An exhaustive active-set search: tries each set of up to three bounds as equalities.
class Search {
 public:
  Search(const glm::dvec3& wanted, std::span<const LinearConstraint> bounds)
      : wanted_(wanted), bounds_(bounds) {
    extend(wanted, 0, 0, false);
  }

  [[nodiscard]] const std::optional<glm::dvec3>& best() const { return best_; }

 private:
  void extend(const glm::dvec3& x, std::size_t first, std::size_t held, bool onFloor) {
    if (best_ && glm::distance(x, wanted_) >= glm::distance(*best_, wanted_)) return;
    const double rounding = 1e-12 * (glm::length(wanted_) + glm::length(x));
    const auto met = [&](const LinearConstraint& bound) {
      return glm::dot(bound.normal, x) >= bound.least - rounding;
    };
    if (onFloor && std::ranges::all_of(bounds_, met)) {
      best_ = x;
      return;
    }
    for (std::size_t i = first; i < bounds_.size() && held < ways_.size(); ++i) {
      const LinearConstraint& bound = bounds_[i];
      // Gram-Schmidt: the part of the normal along which x can move without breaking the active bounds.
      glm::dvec3 way = bound.normal;
      for (std::size_t j = 0; j < held; ++j) way -= ways_[j] * glm::dot(ways_[j], way);
      const double freedom = glm::length(way);
      if (freedom < 1e-7) continue;
      ways_[held] = way / freedom;
      extend(x + ways_[held] * ((bound.least - glm::dot(bound.normal, x)) / freedom), i + 1, held + 1,
             onFloor || bound.floor);
    }
  }

  glm::dvec3 wanted_;
  std::span<const LinearConstraint> bounds_;
  std::array<glm::dvec3, 3> ways_{};
  std::optional<glm::dvec3> best_;
};

/// The parameter at which the first component first falls to `level`, which it must reach.
double firstFall(const Cubic& curve, double level) {
  double before = 0;
  double after = 1;
  for (int i = 0; i < 56; ++i) {
    const double middle = (before + after) / 2;
    (curve.part(0, middle).bounds().low.x < level ? after : before) = middle;
  }
  return after;
}

}  // namespace

std::optional<glm::dvec3> nearestAllowed(const glm::dvec3& wanted, std::span<const LinearConstraint> bounds) {
  return Search(wanted, bounds).best();
}

WallSide sideOf(const Wall& wall, const glm::dvec3& pointM) {
  const glm::dvec2 along = wall.toM - wall.fromM;
  const glm::dvec2 offset = glm::dvec2(pointM) - wall.fromM;
  const double reach = glm::dot(offset, along);
  if (reach > 0 && reach < glm::dot(along, along)) {
    const glm::dvec2 left = glm::normalize(turnedLeft(along));
    const double asideM = glm::dot(offset, left);
    return {{asideM < 0 ? -left : left, 0}, std::abs(asideM), false};
  }
  const glm::dvec3 fromEnd(reach > 0 ? glm::dvec2(pointM) - wall.toM : offset, 0);
  const double distanceM = glm::length(fromEnd);
  return {distanceM > 0 ? fromEnd / distanceM : unitAxis(0), distanceM, distanceM > 0};
}

std::optional<double> closing(Cubic gapM, double slackM) {
  gapM.c0.x = std::max(gapM.c0.x, 0.0);
  return gapM.bounds().low.x < -slackM ? std::optional(firstFall(gapM, -slackM / 64)) : std::nullopt;
}

std::optional<double> impactOn(const Wall& wall, const Cubic& centreM, const Cubic& radiusM, double slackM) {
  // Conservative advancement. The distance to a segment is convex, so the distance to the tangent line at the
  // nearest point is a lower bound. Advance until the ball touches that line, and repeat.
  constexpr int kMostTangents = 200;
  const double overlapM = std::max(radiusM.c0.x - sideOf(wall, centreM.c0).distanceM, 0.0);
  double fraction = 0;
  for (int i = 0; i < kMostTangents; ++i) {
    const Cubic centre = centreM.part(fraction, 1 - fraction);
    const Cubic radius = radiusM.part(fraction, 1 - fraction);
    const WallSide side = sideOf(wall, centre.c0);
    const auto term = [&](const glm::dvec3& moves, const glm::dvec3& grows) {
      return glm::dvec3(glm::dot(side.normal, moves) - grows.x, 0, 0);
    };
    const Cubic gapM{{side.distanceM - radius.c0.x + overlapM, 0, 0},
                     term(centre.c1, radius.c1),
                     term(centre.c2, radius.c2),
                     term(centre.c3, radius.c3)};
    const auto further = closing(gapM, slackM);
    if (!further) return std::nullopt;
    if (i > 0 && gapM.c0.x < slackM / 64) break;
    fraction += (1 - fraction) * *further;
  }
  return fraction;
}

}  // namespace ballrig
