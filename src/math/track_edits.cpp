#include "math/track_edits.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

namespace {

std::vector<Keyframe> copyOfKeys(const Track& track) {
  return {track.keys().begin(), track.keys().end()};
}

/// Sets a slope to `wanted`, unless it has that value already.
void pin(std::optional<glm::dvec3>& slope, const glm::dvec3& automatic, const glm::dvec3& wanted) {
  if (slope.value_or(automatic) != wanted) slope = wanted;
}

}  // namespace

Track withKeySet(const Track& track, double timeS, const glm::dvec3& value) {
  std::vector<Keyframe> keys = copyOfKeys(track);
  if (const auto index = track.indexAt(timeS)) {
    keys[*index].value = value;
    return Track(std::move(keys));
  }
  const std::size_t before = track.countUpTo(timeS);
  Keyframe key{.timeS = timeS, .value = value};
  if (!keys.empty()) key.interpolation = keys[before == 0 ? 0 : before - 1].interpolation;
  keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(before), key);
  return Track(std::move(keys));
}

Track withKeyInserted(const Track& track, double timeS) {
  if (track.indexAt(timeS)) return track;
  const Track added = withKeySet(track, timeS, track.valueAt(timeS));
  std::vector<Keyframe> keys = copyOfKeys(added);
  const std::size_t index = track.countUpTo(timeS);

  // An automatic slope depends on both neighbouring keys, so two segments on each side may have changed.
  for (std::size_t i = index < 2 ? 0 : index - 2; i <= index + 1 && i + 1 < keys.size(); ++i) {
    if (keys[i].interpolation == Interpolation::Linear) continue;
    const Span old = track.spanAt(keys[i].timeS);
    pin(keys[i].outPerS, added.automaticSlope(i), old.rateAt(keys[i].timeS));
    pin(keys[i + 1].inPerS, added.automaticSlope(i + 1), old.rateAt(keys[i + 1].timeS));
  }
  return Track(std::move(keys));
}

Track withKeyReplaced(const Track& track, std::size_t index, const Keyframe& key) {
  std::vector<Keyframe> keys = copyOfKeys(track);
  keys.at(index) = key;
  return Track(std::move(keys));
}

Track withoutKeys(const Track& track, std::span<const double> timesS, double nowS) {
  std::vector<bool> removed(track.keys().size());
  for (const double timeS : timesS) {
    if (const auto index = track.indexAt(timeS)) removed[*index] = true;
  }
  std::vector<Keyframe> kept;
  for (std::size_t i = 0; i < removed.size(); ++i) {
    if (!removed[i]) kept.push_back(track.keys()[i]);
  }
  return kept.empty() ? Track(track.valueAt(nowS)) : Track(std::move(kept));
}

Track withKeysMerged(const Track& track, std::span<const Keyframe> keys) {
  std::vector<double> timesS(keys.size());
  std::ranges::transform(keys, timesS.begin(), &Keyframe::timeS);
  std::vector<Keyframe> all = copyOfKeys(withoutKeys(track, timesS, 0));
  all.insert(all.end(), keys.begin(), keys.end());
  return Track(std::move(all));
}

void snapToFrames(std::span<Keyframe> keys, double fps, double reachS) {
  const auto stretch = [](Keyframe& from, Keyframe& to, double factor) {
    if (from.outPerS) *from.outPerS /= factor;
    if (to.inPerS) *to.inPerS /= factor;
  };
  for (std::size_t i = 1; i < keys.size(); ++i) {
    const double frameS = std::round(keys[i].timeS * fps) / fps;
    const double shiftS = frameS - keys[i].timeS;
    const bool isLast = i + 1 == keys.size();
    const double beforeS = keys[i].timeS - keys[i - 1].timeS;
    const double afterS = isLast ? beforeS : keys[i + 1].timeS - keys[i].timeS;
    // Between close keys, even a shift within `reachS` would change the speed too much.
    if (std::abs(shiftS) > std::min({reachS, beforeS / 4, afterS / 4})) continue;
    stretch(keys[i - 1], keys[i], 1 + shiftS / beforeS);
    if (!isLast) stretch(keys[i], keys[i + 1], 1 - shiftS / afterS);
    keys[i].timeS = frameS;
  }
}

Track withTail(const Track& track, std::span<const Keyframe> tail) {
  const Track split = withKeyInserted(track, tail.front().timeS);
  const std::size_t joint = split.countUpTo(tail.front().timeS + kSameTimeS) - 1;
  std::vector<Keyframe> keys = copyOfKeys(split);
  keys.resize(joint + 1);
  if (joint > 0) keys[joint].inPerS = split.slope(joint, SlopeSide::In);
  keys[joint].outPerS = tail.front().outPerS;
  keys[joint].interpolation = tail.front().interpolation;
  keys.insert(keys.end(), tail.begin() + 1, tail.end());
  return Track(std::move(keys));
}

Track withMovesReversed(const Track& track) {
  const auto keys = track.keys();
  if (keys.empty()) return track;
  std::vector<Keyframe> reversed;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    reversed.push_back({keys.front().timeS + (keys.back().timeS - keys[i].timeS),
                        keys.front().value + (keys.back().value - keys[i].value),
                        keys[i == 0 ? 0 : i - 1].interpolation, keys[i].outPerS, keys[i].inPerS});
  }
  return Track(std::move(reversed));
}

Track withOffset(const Track& track, const glm::dvec3& offset) {
  if (track.keys().empty()) return Track(track.valueAt(0) + offset);
  std::vector<Keyframe> keys = copyOfKeys(track);
  for (Keyframe& key : keys) key.value += offset;
  return Track(std::move(keys));
}

Track productOf(const Track& a, const Track& b) {
  const auto valueAt = [&](double timeS) { return a.valueAt(timeS).x * b.valueAt(timeS).x * unitAxis(0); };
  std::vector<Keyframe> keys{{0, valueAt(0)}};
  for (;;) {
    const double fromS = keys.back().timeS;
    const Span first = a.spanAt(fromS);
    const Span second = b.spanAt(fromS);
    const double toS = std::min(first.endS, second.endS);
    if (std::isinf(toS)) return Track(std::move(keys));
    const auto rateAt = [&](double timeS) {
      return (first.rateAt(timeS).x * second.valueAt(timeS).x +
              first.valueAt(timeS).x * second.rateAt(timeS).x) *
             unitAxis(0);
    };
    const int pieces = first.holds() || second.holds() || toS - fromS < 1e-3 ? 1 : 32;
    for (int i = 1; i <= pieces; ++i) {
      const double timeS =
          i == pieces ? std::max(toS, fromS + 2 * kSameTimeS) : fromS + (toS - fromS) * i / pieces;
      keys.back().outPerS = rateAt(keys.back().timeS);
      keys.push_back({timeS, valueAt(timeS), Interpolation::Smooth, rateAt(timeS)});
    }
  }
}

}  // namespace ballrig
