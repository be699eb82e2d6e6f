#pragma once

#include "editor/session/editor.h"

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
