#pragma once

#include <string>

#include "editor/session/editor.h"
#include "math/track_edits.h"

// Keyframe operations. Each joins the open undo gesture, and throws InputError if it cannot be done.

namespace ballrig {

/// A track's value at the playhead, or the tip of its trail if it has one.
glm::dvec3 shownValue(const Editor& editor, const std::string& parameter);

/// Keys the shown value at the playhead. With no trail, that leaves the motion as it is.
void setKey(Editor& editor, const std::string& parameter);

/// Changes a constant; keys the value at the playhead if the track is animated, or Auto Key is on.
void setValueNow(Editor& editor, const std::string& parameter, const glm::dvec3& value);

/// Changes one key. If it moves past the end, the timeline grows to hold it.
void replaceKey(Editor& editor, const KeyRef& which, const Keyframe& key);

void deleteKeys(Editor& editor, const Selection& keys);

/// The trail's track, with the keys after the trail's start replaced by a few keys fitted to it, as timed.
Track trailAsPath(const Editor& editor);

/// Stores trailAsPath() in the Document. Returns how many keys the trail became.
std::size_t keepTrailAsPath(Editor& editor);

/// Adds a key near a time without changing the motion, and selects it.
void insertKey(Editor& editor, const std::string& parameter, double timeS);

/// Lengthens the timeline, to a whole frame, if a time is past its end.
void extendTimelineTo(Editor& editor, double timeS);
/// Throws InputError for a time past the longest scene.
void checkKeyTime(double timeS);

/// Also ends any trail, because a recording starts from the keyed path.
void toggleRecording(Editor& editor);

/// Moves the playhead to the next or previous key of any track, or phase boundary, whichever is nearer.
void seekKey(Editor& editor, bool forwards);

/// Steps a parameter to its next choice.
void cycleChoice(Editor& editor, const std::string& parameter);

/// Whether only the trail's end value matters. False for a drag over the floor, where the whole path does.
bool hasPoseTrail(const Editor& editor);

}  // namespace ballrig

// A key's in and out slopes (tangents). Each change joins the open undo gesture, and may throw InputError.

namespace ballrig {

enum class SlopeMode {
  Automatic,  ///< Neither slope is set explicitly.
  Joined,     ///< The slopes are equal, so the motion is smooth through the key.
  Broken,     ///< The slopes are edited independently.
};

SlopeMode slopeModeOf(const Editor& editor, const KeyRef& key);

/// Applies to every selected key.
void setSlopeMode(Editor& editor, SlopeMode mode);

/// Sets one slope, and the other too unless they are broken.
void setSlope(Editor& editor, const KeyRef& key, SlopeSide side, const glm::dvec3& slopePerS);

}  // namespace ballrig
