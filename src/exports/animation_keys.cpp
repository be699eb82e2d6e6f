#include "exports/animation_keys.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "base/limits.h"
#include "roll/rotation.h"

namespace ballrig {

namespace {

constexpr double kRadPerDeg = kPi / 180;
/// Players interpolate along the short arc, so keys must be well under half a turn apart.
constexpr double kWidestRad = 29 * kRadPerDeg;
/// The fraction of the allowed error that a test point may show. The rest is a margin for the times between
/// test points, and for rounding.
constexpr double kAim = 0.55;
constexpr double kPositionAimRad = 0.044 * kRadPerDeg;
/// Test points in each interval. Unevenly spaced, so that whole turns cannot look like no motion.
constexpr std::array kProbes{0.2113, 0.4871, 0.7919};

/// The worse error of slerp, which glTF specifies, and of normalised lerp, which Blender uses.
double turnErrorRad(const Placement& a, const Placement& b, double fraction, const Placement& truth) {
  const glm::dquat blended =
      glm::normalize(a.rotation * (1 - fraction) + withSignOf(b.rotation, a.rotation) * fraction);
  return std::max(angleBetweenRad(slerpShort(a.rotation, b.rotation, fraction), truth.rotation),
                  angleBetweenRad(blended, truth.rotation));
}

/// The translation and scale error, as the rotation angle that would move the surface equally far.
double positionErrorRad(const Placement& a, const Placement& b, double fraction, const Placement& truth) {
  const double errorM =
      glm::distance(glm::mix(a.translationM, b.translationM, fraction), truth.translationM) +
      glm::distance(glm::mix(a.scale, b.scale, fraction), truth.scale);
  return errorM / truth.scale.x;
}

InputError tooFastAt(double timeS) {
  return InputError({"error.gltf_fast", {timeS}}, {.key = ".glb"});
}

InputError tooManyKeys() {
  return InputError({"error.gltf_keys", {limits::kExportKeys}}, {.key = ".glb"});
}

class KeyMaker {
 public:
  KeyMaker(const std::function<Placement(double)>& placementAt, std::span<const double> landmarksS,
           double errorRad, const Progress& progress)
      : placementAt_(placementAt),
        landmarksS_(landmarksS),
        aimRad_(kAim * errorRad),
        progress_(progress),
        keys_{keyAt(landmarksS.front())} {}

  std::vector<PlacementKey> make() {
    refuseIfHopeless();
    for (const double timeS : landmarksS_) {
      if (static_cast<float>(timeS) > keys_.back().timeS) reach(keyAt(timeS));
    }
    return std::move(keys_);
  }

 private:
  /// Fails early if sampled angular speeds show that the export would fail after many seconds of making keys.
  void refuseIfHopeless() const {
    constexpr int kSamples = 256;
    const double sampleS = landmarksS_.back() / kSamples;
    std::vector<double> keysEach;
    for (int i = 0; i < kSamples && sampleS > 0; ++i) {
      const PlacementKey a = keyAt((i + 0.5) * sampleS);
      const PlacementKey b = keyAt(std::nextafter(a.timeS, 2 * a.timeS));
      const double turnRad = angleBetweenRad(a.placement.rotation, b.placement.rotation);
      if (turnRad > kWidestRad) throw tooFastAt(a.timeS);
      keysEach.push_back(turnRad / kWidestRad * sampleS / (b.timeS - a.timeS));
    }
    // Drop the fastest samples: they may be short bursts, which would inflate the estimate.
    std::ranges::sort(keysEach);
    keysEach.resize(keysEach.size() * 15 / 16);
    if (std::accumulate(keysEach.begin(), keysEach.end(), 0.0) > limits::kExportKeys) throw tooManyKeys();
  }

  /// Samples the pose at the time rounded to a float, since that is when a player will show it.
  [[nodiscard]] PlacementKey keyAt(double timeS) const {
    const auto rounded = static_cast<float>(timeS);
    return {rounded, placementAt_(std::min<double>(rounded, landmarksS_.back()))};
  }

  [[nodiscard]] bool blendsTruly(const PlacementKey& a, const PlacementKey& b, bool adjacent) const {
    if (angleBetweenRad(a.placement.rotation, b.placement.rotation) > kWidestRad) return false;
    // No float lies between these keys' times, so a player can never show an error there.
    if (adjacent) return true;
    const double lengthS = static_cast<double>(b.timeS) - a.timeS;
    const auto holdsAt = [&](double timeS) {
      const double fraction = (timeS - a.timeS) / lengthS;
      const Placement truth = placementAt_(std::min(timeS, landmarksS_.back()));
      return turnErrorRad(a.placement, b.placement, fraction, truth) < aimRad_ &&
             positionErrorRad(a.placement, b.placement, fraction, truth) < kPositionAimRad;
    };
    // Also test the landmarks: rounding a key's time can leave a corner just inside, where probes miss it.
    return std::ranges::all_of(kProbes,
                               [&](double fraction) { return holdsAt(a.timeS + fraction * lengthS); }) &&
           std::all_of(std::ranges::upper_bound(landmarksS_, a.timeS),
                       std::ranges::lower_bound(landmarksS_, b.timeS), holdsAt);
  }

  /// Adds keys up to and including `target`.
  void reach(PlacementKey target) {
    const PlacementKey from = keys_.back();
    const auto middleS = static_cast<float>((static_cast<double>(from.timeS) + target.timeS) / 2);
    const bool divisible = middleS > from.timeS && middleS < target.timeS;
    if (!blendsTruly(from, target, !divisible)) {
      if (!divisible) throw tooFastAt(from.timeS);
      reach(keyAt(middleS));
      return reach(target);
    }
    if (keys_.size() == limits::kExportKeys) throw tooManyKeys();
    target.placement.rotation = withSignOf(target.placement.rotation, from.placement.rotation);
    keys_.push_back(target);
    if (keys_.size() % 256 == 0) progress_.report(target.timeS / landmarksS_.back());
  }

  const std::function<Placement(double)>& placementAt_;
  std::span<const double> landmarksS_;
  double aimRad_;
  const Progress& progress_;
  std::vector<PlacementKey> keys_;
};

}  // namespace

std::vector<PlacementKey> animationKeys(const std::function<Placement(double)>& placementAt,
                                        std::span<const double> landmarksS, double errorRad,
                                        const Progress& progress) {
  return KeyMaker(placementAt, landmarksS, errorRad, progress).make();
}

}  // namespace ballrig
