#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "roll/cubic.h"

namespace ballrig {

/// Keys closer than this count as simultaneous.
constexpr double kSameTimeS = 5e-10;

enum class Interpolation { Smooth, Linear };

enum class SlopeSide { In, Out };

struct Keyframe {
  double timeS = 0;
  glm::dvec3 value{0};
  Interpolation interpolation = Interpolation::Smooth;  ///< Of the segment after the key.
  std::optional<glm::dvec3> inPerS{};                   ///< An empty slope is automatic.
  std::optional<glm::dvec3> outPerS{};

  bool operator==(const Keyframe&) const = default;
};

/// A value of up to three components that is constant or keyed in time. Immutable, and cheap to copy.
class Track {
 public:
  explicit Track(const glm::dvec3& constant = glm::dvec3(0)) : constant_(constant) {}
  /// Takes at least one key, in any order. Throws InputError if two have the same time.
  explicit Track(std::vector<Keyframe> keys);

  /// In order of time; none for a constant.
  [[nodiscard]] std::span<const Keyframe> keys() const;
  [[nodiscard]] std::optional<std::size_t> indexAt(double timeS) const;
  /// How many keys are at or before the time.
  [[nodiscard]] std::size_t countUpTo(double timeS) const;

  /// At a key, returns the span that starts there.
  [[nodiscard]] Span spanAt(double timeS) const;
  [[nodiscard]] glm::dvec3 valueAt(double timeS) const { return spanAt(timeS).valueAt(timeS); }
  /// At a key, returns the outgoing rate; at the last key, the incoming rate.
  [[nodiscard]] glm::dvec3 rateAt(double timeS) const;
  /// The monotone Fritsch-Butland slope; zero at the first and last keys.
  [[nodiscard]] glm::dvec3 automaticSlope(std::size_t index) const;

  /// The key's explicit slope, or else the automatic one.
  [[nodiscard]] glm::dvec3 slope(std::size_t index, SlopeSide side) const;
  /// The time offset of a key's Bézier handle: a third of the segment on that side, negative for In. Zero
  /// where the slope has no effect. The handle's value is the key's plus the slope times this offset.
  [[nodiscard]] double handleOffsetS(std::size_t index, SlopeSide side) const;

  bool operator==(const Track& other) const;

 private:
  [[nodiscard]] Span spanLeaving(std::size_t index) const;

  glm::dvec3 constant_{0};
  std::shared_ptr<const std::vector<Keyframe>> keys_;
};

}  // namespace ballrig
