#include "math/track.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/error.h"

namespace ballrig {

namespace {
constexpr double kForever = std::numeric_limits<double>::infinity();
}

Track::Track(std::vector<Keyframe> keys) {
  if (keys.empty()) throw InputError({"error.no_keys"});
  if (!std::ranges::is_sorted(keys, {}, &Keyframe::timeS)) std::ranges::sort(keys, {}, &Keyframe::timeS);
  const auto twin = std::ranges::adjacent_find(
      keys, [](const Keyframe& a, const Keyframe& b) { return b.timeS - a.timeS < kSameTimeS; });
  if (twin != keys.end()) throw InputError({"error.twin_keys", {twin->timeS}});
  keys_ = std::make_shared<const std::vector<Keyframe>>(std::move(keys));
}

std::span<const Keyframe> Track::keys() const {
  return keys_ ? std::span(*keys_) : std::span<const Keyframe>();
}

std::size_t Track::countUpTo(double timeS) const {
  const auto all = keys();
  return static_cast<std::size_t>(std::ranges::upper_bound(all, timeS, {}, &Keyframe::timeS) - all.begin());
}

std::optional<std::size_t> Track::indexAt(double timeS) const {
  const std::size_t count = countUpTo(timeS + kSameTimeS);
  if (count == 0 || timeS - keys()[count - 1].timeS > kSameTimeS) return std::nullopt;
  return count - 1;
}

Span Track::spanAt(double timeS) const {
  if (!keys_) return {-kForever, kForever, {constant_}};
  const std::size_t count = countUpTo(timeS);
  if (count == 0) return {-kForever, keys_->front().timeS, {keys_->front().value}};
  return spanLeaving(count - 1);
}

Span Track::spanLeaving(std::size_t index) const {
  const Keyframe& from = keys()[index];
  if (index + 1 == keys().size()) return {from.timeS, kForever, {from.value}};
  const Keyframe& to = keys()[index + 1];
  if (from.interpolation == Interpolation::Linear) {
    return {from.timeS, to.timeS, {from.value, to.value - from.value}};
  }
  const double lengthS = to.timeS - from.timeS;
  const glm::dvec3 leaving = slope(index, SlopeSide::Out);
  const glm::dvec3 arriving = slope(index + 1, SlopeSide::In);
  return {from.timeS, to.timeS, Cubic::hermite(from.value, leaving * lengthS, to.value, arriving * lengthS)};
}

glm::dvec3 Track::rateAt(double timeS) const {
  const std::size_t count = keys().size();
  const bool arriving = count > 1 && std::abs(timeS - keys().back().timeS) < kSameTimeS;
  return (arriving ? spanLeaving(count - 2) : spanAt(timeS)).rateAt(timeS);
}

glm::dvec3 Track::automaticSlope(std::size_t index) const {
  const auto all = keys();
  glm::dvec3 result(0);
  if (index == 0 || index + 1 == all.size()) return result;
  const double beforeS = all[index].timeS - all[index - 1].timeS;
  const double afterS = all[index + 1].timeS - all[index].timeS;
  const glm::dvec3 before = (all[index].value - all[index - 1].value) / beforeS;
  const glm::dvec3 after = (all[index + 1].value - all[index].value) / afterS;
  for (int axis = 0; axis < 3; ++axis) {
    if (before[axis] * after[axis] <= 0) continue;
    result[axis] = 3 * (beforeS + afterS) /
                   ((2 * afterS + beforeS) / before[axis] + (afterS + 2 * beforeS) / after[axis]);
  }
  return result;
}

glm::dvec3 Track::slope(std::size_t index, SlopeSide side) const {
  const auto& own = side == SlopeSide::In ? keys()[index].inPerS : keys()[index].outPerS;
  return own ? *own : automaticSlope(index);
}

double Track::handleOffsetS(std::size_t index, SlopeSide side) const {
  if (side == SlopeSide::In ? index == 0 : index + 1 == keys().size()) return 0;
  const std::size_t other = side == SlopeSide::In ? index - 1 : index + 1;
  if (keys()[std::min(index, other)].interpolation == Interpolation::Linear) return 0;
  return (keys()[other].timeS - keys()[index].timeS) / 3;
}

bool Track::operator==(const Track& other) const {
  return constant_ == other.constant_ && (keys_ == other.keys_ || std::ranges::equal(keys(), other.keys()));
}

}  // namespace ballrig
