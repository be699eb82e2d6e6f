#include <algorithm>
#include <optional>

#include <glm/mat3x3.hpp>

#include "math/ray.h"
#include "math/stroke.h"

namespace ballrig {

namespace {

/// Fits one curve segment to a run of points, from the first to the last.
class SegmentFit {
 public:
  SegmentFit(std::span<const TimedPoint> points, FitTolerance tolerance)
      : points_(points),
        lengthS_(points.back().timeS - points.front().timeS),
        // The margin allows for error between the sampled points.
        distanceM_(0.9 * tolerance.distanceM),
        slack_(tolerance.timeS / lengthS_),
        curve_{points.front().position, points.back().position - points.front().position} {
    for (std::size_t i = 0; i < points.size(); ++i) fractions_.push_back(drawnFraction(i));
  }

  /// The two keys, if a straight or a smooth segment is close enough.
  std::optional<std::pair<Keyframe, Keyframe>> keys() {
    Keyframe from{.timeS = points_.front().timeS, .value = points_.front().position};
    Keyframe to{.timeS = points_.back().timeS, .value = points_.back().position};
    slideAlongCurve();
    if (isClose()) {
      from.interpolation = Interpolation::Linear;
      return std::pair(from, to);
    }
    for (std::size_t i = 0; i < points_.size(); ++i) fractions_[i] = drawnFraction(i);
    // The first round weighs timing and shape equally. Later rounds trade timing for shape.
    for (const double alongWeight : {1.0, 0.1, 0.02, 0.004, 0.002, 0.001, 0.001, 0.001}) {
      fitSlopes(alongWeight);
      slideAlongCurve();
      if (!isClose()) continue;
      from.outPerS = curve_.slopeAt(0) / lengthS_;
      to.inPerS = curve_.slopeAt(1) / lengthS_;
      return std::pair(from, to);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] double drawnFraction(std::size_t index) const {
    return (points_[index].timeS - points_.front().timeS) / lengthS_;
  }

  /// A least-squares update of both end slopes. Error along the tangent is weighted by `alongWeight`.
  void fitSlopes(double alongWeight) {
    // The small diagonal regularises the system, so undetermined components stay unchanged.
    glm::dmat3 outOut(1e-9);
    glm::dmat3 inIn(1e-9);
    glm::dmat3 outIn(0);
    glm::dvec3 outPull(0);
    glm::dvec3 inPull(0);
    for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
      const double s = fractions_[i];
      const glm::dvec3 tangent = curve_.slopeAt(s);
      const double squared = std::max(glm::dot(tangent, tangent), distanceM_ * distanceM_);
      const glm::dmat3 metric =
          glm::dmat3(1) - glm::outerProduct(tangent, tangent) * ((1 - alongWeight) / squared);
      const glm::dvec3 miss = metric * (points_[i].position - curve_.at(s));
      const double outBasis = s * (1 - s) * (1 - s);
      const double inBasis = -s * s * (1 - s);
      outOut += metric * (outBasis * outBasis);
      outIn += metric * (outBasis * inBasis);
      inIn += metric * (inBasis * inBasis);
      outPull += miss * outBasis;
      inPull += miss * inBasis;
    }
    const glm::dmat3 inInverse = glm::inverse(inIn);
    const glm::dvec3 outChange =
        glm::inverse(outOut - outIn * inInverse * outIn) * (outPull - outIn * (inInverse * inPull));
    const glm::dvec3 inChange = inInverse * (inPull - outIn * outChange);
    curve_ = Cubic::hermite(points_.front().position, curve_.slopeAt(0) + outChange, points_.back().position,
                            curve_.slopeAt(1) + inChange);
  }

  /// Moves each point's parameter to the nearest curve point, keeping the order and the time tolerance.
  void slideAlongCurve() {
    for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
      const double earliest = std::max(fractions_[i - 1], drawnFraction(i) - slack_);
      const double latest = std::min(1.0, drawnFraction(i) + slack_);
      double& s = fractions_[i];
      for (int round = 0; round < 3; ++round) {
        const glm::dvec3 tangent = curve_.slopeAt(s);
        s += glm::dot(points_[i].position - curve_.at(s), tangent) /
             (glm::dot(tangent, tangent) + distanceM_ * distanceM_);
        s = std::min(std::max(s, earliest), latest);
      }
    }
  }

  [[nodiscard]] bool isClose() const {
    for (std::size_t i = 1; i < points_.size(); ++i) {
      const glm::dvec3& point = points_[i].position;
      if (!(glm::distance(curve_.at(fractions_[i]), point) <= distanceM_)) return false;
      for (const double between : {0.25, 0.5, 0.75}) {
        const glm::dvec3 position = curve_.at(glm::mix(fractions_[i - 1], fractions_[i], between));
        if (distanceToSegment(position, points_[i - 1].position, point) > distanceM_) return false;
      }
    }
    return true;
  }

  std::span<const TimedPoint> points_;
  double lengthS_;
  double distanceM_;
  double slack_;
  Cubic curve_;
  std::vector<double> fractions_;  ///< The curve parameter matched to each point.
};

}  // namespace

std::vector<Keyframe> fitKeys(std::span<const TimedPoint> points, FitTolerance tolerance) {
  std::vector<Keyframe> keys{{.timeS = points.front().timeS, .value = points.front().position}};
  while (points.size() > 1) {
    // Two points always fit. A longer run can fit where a shorter one did not, so the search continues past a
    // failure.
    std::size_t count = 2;
    std::pair best(Keyframe{.interpolation = Interpolation::Linear},
                   Keyframe{.timeS = points[1].timeS, .value = points[1].position});
    for (std::size_t tried = count; tried < points.size() && tried < 2 * count + 4;) {
      tried = std::min(points.size(), tried + 1 + tried / 16);
      if (const auto fit = SegmentFit(points.first(tried), tolerance).keys()) {
        best = *fit;
        count = tried;
      }
    }
    keys.back().interpolation = best.first.interpolation;
    keys.back().outPerS = best.first.outPerS;
    keys.push_back(best.second);
    points = points.subspan(count - 1);
  }
  return keys;
}

}  // namespace ballrig
