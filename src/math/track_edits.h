#pragma once

#include <span>

#include "math/track.h"

namespace ballrig {

/// Adds a key without changing the curve, by making explicit any slopes that the new key would alter.
Track withKeyInserted(const Track& track, double timeS);

/// Gives the key at that time a new value, or adds a key with automatic slopes.
Track withKeySet(const Track& track, double timeS, const glm::dvec3& value);

/// Replaces the key at `index` with `key`, whose time may differ.
Track withKeyReplaced(const Track& track, std::size_t index, const Keyframe& key);

/// Adds `keys`, replacing any existing keys at the same times.
Track withKeysMerged(const Track& track, std::span<const Keyframe> keys);

/// Removes the keys at `timesS`. If none is left, the track keeps the value that it had at `nowS`.
Track withoutKeys(const Track& track, std::span<const double> timesS, double nowS);

/// Moves each key but the first to the nearest frame, if within `reachS`. Smooth segments must have both
/// slopes explicit; they are rescaled, so the path keeps its shape exactly.
void snapToFrames(std::span<Keyframe> keys, double fps, double reachS);

/// Keeps the track up to the time of the first key of `tail`, and continues with `tail`. The key at the join
/// takes the track's value.
Track withTail(const Track& track, std::span<const Keyframe> tail);

/// Reverses the order of the moves, keeping both end points: X then Y becomes Y then X.
Track withMovesReversed(const Track& track);

Track withOffset(const Track& track, const glm::dvec3& offset);

/// The product of the first components: exact where either is constant, and approximate elsewhere.
Track productOf(const Track& a, const Track& b);

}  // namespace ballrig
