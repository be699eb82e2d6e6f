#pragma once

#include "editor/session/editor.h"

// A key's two slopes. Each change is part of the open gesture, and may throw InputError.

namespace ballrig {

enum class SlopeMode {
  Automatic,  ///< Neither is set.
  Joined,     ///< They are one, so the motion is smooth through the key.
  Broken,     ///< Each moves alone.
};

SlopeMode slopeModeOf(const Editor& editor, const KeyRef& key);

/// For every selected key.
void setSlopeMode(Editor& editor, SlopeMode mode);

/// Sets one slope, and the other too unless they are broken.
void setSlope(Editor& editor, const KeyRef& key, SlopeSide side, const glm::dvec3& slopePerS);

}  // namespace ballrig
