#pragma once

#include <string>
#include <vector>

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// "12.5°" or "3 m".
std::string withUnit(const std::string& number, const std::string& unit);

/// Draws pane titles, labels, notes and the difference readout, for both the window and exported pictures.
std::vector<Hotspot> drawStageOverlay(ImDrawList* list, const Stage& stage, const Fonts& fonts,
                                      const Language& language);

}  // namespace ballrig
