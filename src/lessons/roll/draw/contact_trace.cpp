#include <algorithm>
#include <cmath>

#include "lessons/roll/draw/contact_drawing.h"
#include "lessons/roll/model/roll_take.h"

namespace ballrig {

namespace {

constexpr double kSpacingRad = 4 * kPi / 180;
constexpr double kLongestRad = 12 * kPi;
constexpr std::size_t kMostPoints = 2000;
/// Fewer on an uneven floor, where each contact point needs a search.
constexpr std::size_t kMostPointsOnHills = 120;

/// An estimate of the larger of the two balls' rotations between two poses.
double turnBetweenRad(const RollPose& a, const RollPose& b) {
  return std::max(glm::distance(a.position, b.position) / a.radiusM,
                  glm::distance(a.left.eulerRad, b.left.eulerRad));
}

class Trace {
 public:
  Trace(const RollPose& newest, Side side, std::size_t mostPoints) : side_(side), mostPoints_(mostPoints) {
    add(newest);
  }

  [[nodiscard]] bool full() const { return lengthRad_ > kLongestRad || points_.size() > mostPoints_; }
  std::vector<glm::dvec3> release() { return std::move(points_); }

  /// Goes back from `newer` to `older`; `poseAt(fraction)` gives the poses between, with 1 for `older`.
  void goBack(const RollPose& newer, const RollPose& older, const auto& poseAt) {
    const double turnRad = turnBetweenRad(newer, older);
    const double pieces = std::max(1.0, std::ceil(turnRad / kSpacingRad));
    for (int i = 1; i <= pieces && !full(); ++i) {
      add(i == pieces ? older : poseAt(i / pieces));
      lengthRad_ += turnRad / pieces;
    }
  }

 private:
  void add(const RollPose& pose) {
    const Contact& contact = pose.contact(side_);
    points_.push_back(glm::conjugate(pose.floorFromBall(side_)) * (contact.pointM - contact.centreM) /
                      (pose.radiusM * pose.shape));
  }

  Side side_;
  std::size_t mostPoints_;
  std::vector<glm::dvec3> points_;
  double lengthRad_ = 0;
};

}  // namespace

ContactHistory::ContactHistory(const RollTake& take, const RollInstant& instant, Side side)
    : samples(take.samples().upTo(instant.trailStartS)) {
  samples.insert(samples.end(), instant.trailSamples.begin(), instant.trailSamples.end());
  if (samples.size() > kMostSamples) samples.erase(samples.begin(), samples.end() - kMostSamples);

  ContactSample now{samples.empty() ? 0 : samples.back()->index + 1, instant.pose, instant.left,
                    instant.right};
  if (!now.moves(side)) {
    const auto moved = std::find_if(samples.rbegin(), samples.rend(),
                                    [&](const auto& sample) { return sample->moves(side); });
    if (moved == samples.rend()) return;
    now.left = (*moved)->left;
    now.right = (*moved)->right;
  }
  latest = now;
  samples.push_back(std::make_shared<const ContactSample>(std::move(now)));
}

std::vector<glm::dvec3> contactTrace(const RollTake& take, const RollInstant& instant, Side side) {
  const double nowS = instant.timeS;
  RollPose newer = instant.trail.empty() ? take.poseAt(nowS) : instant.pose;
  Trace trace(newer, side, take.route().surfacePath().floor.isLevel() ? kMostPoints : kMostPointsOnHills);
  try {
    // Rolling back along a straight step undoes it exactly.
    for (auto point = instant.trail.rbegin(); point != instant.trail.rend() && !trace.full(); ++point) {
      const auto poseAt = [&](double fraction) {
        return take.route().withContacts(
            take.route().dragged(newer, glm::mix(newer.position, *point, fraction), nowS));
      };
      const RollPose older = poseAt(1);
      trace.goBack(newer, older, poseAt);
      newer = older;
    }
    // Sampling at fixed times keeps the line from shimmering as it grows.
    constexpr double kSamplesPerS = 30;
    double newerS = instant.trailStartS;
    for (auto sample = static_cast<int>(newerS * kSamplesPerS); sample >= 0 && !trace.full(); --sample) {
      const double olderS = sample / kSamplesPerS;
      const RollPose older = take.poseAt(olderS);
      trace.goBack(newer, older,
                   [&](double fraction) { return take.poseAt(glm::mix(newerS, olderS, fraction)); });
      newer = older;
      newerS = olderS;
    }
  } catch (const InputError&) {
    // An expression is undefined somewhere between two frames, so the trace ends there.
  }
  return trace.release();
}

}  // namespace ballrig
