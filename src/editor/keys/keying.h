#pragma once

#include <string>

#include "editor/session/editor.h"
#include "math/track_edits.h"

// What an animator does to keys. Each is part of the open gesture, and throws InputError if it cannot be
// done.

namespace ballrig {

/// A track's value at the playhead, or where a trail has carried it.
glm::dvec3 shownValue(const Editor& editor, const std::string& parameter);

/// Keys the shown value at the playhead. With no trail, that leaves the motion as it is.
void setKey(Editor& editor, const std::string& parameter);

/// Changes a constant; keys the value at the playhead if the track is animated, or Auto Key is on.
void setValueNow(Editor& editor, const std::string& parameter, const glm::dvec3& value);

/// Changes one key. If it moves past the end, the timeline grows to hold it.
void replaceKey(Editor& editor, const KeyRef& which, const Keyframe& key);

void deleteKeys(Editor& editor, const Selection& keys);

/// The trail's track, with a few keys that follow it, timed as drawn, in the place of those after its start.
Track trailAsPath(const Editor& editor);

/// Makes that the track. Returns how many keys the trail became.
std::size_t keepTrailAsPath(Editor& editor);

/// Adds a key near a time without changing the motion, and selects it.
void insertKey(Editor& editor, const std::string& parameter, double timeS);

/// Lengthens the timeline, to a whole frame, if a time is past its end.
void makeRoomFor(Editor& editor, double timeS);

/// A recording starts from the keyed path, so this ends a trail.
void toggleRecording(Editor& editor);

/// Moves the playhead to the nearest key of any track, or end of a phase, after it, or before it.
void seekKey(Editor& editor, bool forwards);

/// A trail or a draft is the latest gesture, so it is what goes first.
void undo(Editor& editor);

/// Steps a parameter to its next choice.
void cycleChoice(Editor& editor, const std::string& parameter);

/// A drag over the floor is wanted for its way, and any other for where it ends.
bool hasPoseTrail(const Editor& editor);

}  // namespace ballrig
