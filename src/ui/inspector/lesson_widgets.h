#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// A lesson's listing or chart, in the inspector. The pointer on a row lights that row's part of the scene.
void drawBoard(const Panel& panel, const Board& board);

}  // namespace ballrig
