#include "math/peak.h"

namespace ballrig {

namespace {

constexpr double kReach = 0.12;

struct Top {
  double at;
  double value;
};

/// A golden-section search that always keeps the best point, which a discontinuity could otherwise lose.
Top topNear(const auto& valueAt, double start) {
  constexpr double kGolden = 0.381966;
  Top best{start, valueAt(start)};
  Top low{start - kReach, best.value - 1};
  Top high{start + kReach, best.value - 1};
  while (high.at - low.at > (best.value - std::min(low.value, high.value) < 1e-10 ? 1e-5 : 1e-11)) {
    const bool above = high.at - best.at > best.at - low.at;
    const double at = glm::mix(best.at, above ? high.at : low.at, kGolden);
    const Top tried{at, valueAt(at)};
    if (tried.value > best.value) {
      (above ? low : high) = best;
      best = tried;
    } else {
      (above ? high : low) = tried;
    }
  }
  return best;
}

/// The direction of greatest curvature, which is across a ridge or an edge.
glm::dvec2 acrossAt(const std::function<double(const glm::dvec2&)>& valueAt, const Peak& here) {
  constexpr int kDirections = 6;
  glm::dmat2 bends(0);
  for (int i = 0; i < kDirections; ++i) {
    const glm::dvec2 way(std::cos(kPi * i / kDirections), std::sin(kPi * i / kDirections));
    const double bend =
        valueAt(here.position + 0.02 * way) + valueAt(here.position - 0.02 * way) - 2 * here.value;
    bends += glm::outerProduct(way, way) * std::abs(bend);
  }
  return principalAxis(bends);
}

}  // namespace

glm::dvec2 principalAxis(const glm::dmat2& symmetric) {
  const double angleRad = std::atan2(2 * symmetric[0].y, symmetric[0].x - symmetric[1].y) / 2;
  return {std::cos(angleRad), std::sin(angleRad)};
}

Peak maximiseNonSmooth(const std::function<double(const glm::dvec2&)>& valueAt, const glm::dvec2& start) {
  constexpr int kMostMoves = 30;
  Peak best{start, valueAt(start)};
  for (int move = 0; move < kMostMoves; ++move) {
    const glm::dvec2 origin = best.position;
    const glm::dvec2 across = acrossAt(valueAt, best);
    // A nested search: each step along the ridge maximises across it again, to stay on the crest.
    const auto crestAt = [&](double along) {
      const glm::dvec2 line = origin + along * turnedLeft(across);
      const Top top = topNear([&](double aside) { return valueAt(line + aside * across); },
                              glm::dot(best.position - origin, across));
      if (top.value > best.value) best = {line + top.at * across, top.value};
      return top.value;
    };
    topNear(crestAt, 0);
    if (glm::distance(best.position, origin) < kReach / 2) break;
  }
  return best;
}

}  // namespace ballrig
