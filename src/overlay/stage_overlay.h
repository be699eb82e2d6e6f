#pragma once

#include <string>
#include <vector>

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// "12.5°" or "3 m".
std::string withUnit(const std::string& number, const std::string& unit);

/// Pane titles, labels, notes and the difference, for the window and for pictures alike.
std::vector<Hotspot> drawStageOverlay(ImDrawList* list, const Stage& stage, const Fonts& fonts,
                                      const Language& language);

}  // namespace ballrig
