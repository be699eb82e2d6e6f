#pragma once

#include <span>

#include "math/track.h"

namespace ballrig {

/// Adds a key and leaves the motion as it is, by fixing the slopes that the new key would have changed.
Track withKeyInserted(const Track& track, double timeS);

/// Gives the key at that time a new value, or adds a key with automatic slopes.
Track withKeySet(const Track& track, double timeS, const glm::dvec3& value);

/// Puts `key`, whose time may differ, in the place of the key at `index`.
Track withKeyReplaced(const Track& track, std::size_t index, const Keyframe& key);

/// With `keys` too, which replace any at their times.
Track withKeysMerged(const Track& track, std::span<const Keyframe> keys);

/// Without the keys at those times. If none is left, the track keeps the value that it had at `nowS`.
Track withoutKeys(const Track& track, std::span<const double> timesS, double nowS);

/// Moves each key but the first to a frame, where one is within `reachS`. The keys give both slopes of each
/// smooth segment, and those are scaled, so the path keeps its shape exactly.
void snapToFrames(std::span<Keyframe> keys, double fps, double reachS);

/// The same motion up to the first key of `tail`, which starts from the track's value there, and `tail` after
/// it.
Track withTail(const Track& track, std::span<const Keyframe> tail);

/// The same moves in the opposite order, between the same two ends: X and then Y becomes Y and then X.
Track withMovesReversed(const Track& track);

/// Moved bodily.
Track withOffset(const Track& track, const glm::dvec3& offset);

/// The product of the first components: exact where either holds still, and close where both change.
Track productOf(const Track& a, const Track& b);

}  // namespace ballrig
