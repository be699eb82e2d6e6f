#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// The row of playback and keying controls above the timeline.
void drawTransport(const Panel& panel, bool withKeying);

}  // namespace ballrig
