#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "math/cubic.h"

namespace ballrig {

/// Two keys closer than this are at one time.
constexpr double kSameTimeS = 5e-10;

enum class Interpolation { Smooth, Linear };

enum class SlopeSide { In, Out };

struct Keyframe {
  double timeS = 0;
  glm::dvec3 value{0};
  Interpolation interpolation = Interpolation::Smooth;  ///< Of the segment that leaves the key.
  std::optional<glm::dvec3> inPerS{};                   ///< Left out, a slope is automatic.
  std::optional<glm::dvec3> outPerS{};

  bool operator==(const Keyframe&) const = default;
};

/// A stretch of time over which a track is one cubic. Where the track holds, an end is infinite.
struct Span {
  double startS;
  double endS;
  Cubic curve;

  [[nodiscard]] bool holds() const;
  [[nodiscard]] Cubic between(double fromS, double toS) const;
  [[nodiscard]] glm::dvec3 valueAt(double timeS) const;
  [[nodiscard]] glm::dvec3 rateAt(double timeS) const;
};

/// A value of up to three components that is constant or keyed in time. Immutable, and cheap to copy.
class Track {
 public:
  explicit Track(const glm::dvec3& constant = glm::dvec3(0)) : constant_(constant) {}
  /// At least one key, in any order. Throws InputError if two are at one time.
  explicit Track(std::vector<Keyframe> keys);

  /// In order of time; none for a constant.
  [[nodiscard]] std::span<const Keyframe> keys() const;
  [[nodiscard]] std::optional<std::size_t> indexAt(double timeS) const;
  /// How many keys are at or before the time.
  [[nodiscard]] std::size_t countUpTo(double timeS) const;

  /// At a key, the span that leaves it.
  [[nodiscard]] Span spanAt(double timeS) const;
  [[nodiscard]] glm::dvec3 valueAt(double timeS) const { return spanAt(timeS).valueAt(timeS); }
  /// At a key, the rate on leaving it; but at the last key, the rate on arriving.
  [[nodiscard]] glm::dvec3 rateAt(double timeS) const;
  /// The monotone slope of Fritsch and Butland, and zero at either end.
  [[nodiscard]] glm::dvec3 automaticSlope(std::size_t index) const;

  /// The key's own, or else the automatic one.
  [[nodiscard]] glm::dvec3 slope(std::size_t index, SlopeSide side) const;
  /// A Bézier handle lies at the key's value plus its slope times this: a third of the segment on that side,
  /// negative for the one before. Zero where the slope shapes nothing.
  [[nodiscard]] double leverS(std::size_t index, SlopeSide side) const;

  bool operator==(const Track& other) const;

 private:
  [[nodiscard]] Span spanLeaving(std::size_t index) const;

  glm::dvec3 constant_{0};
  std::shared_ptr<const std::vector<Keyframe>> keys_;
};

}  // namespace ballrig
