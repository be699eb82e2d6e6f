#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws each method's readouts for the current Snapshot.
void drawNumbers(const Panel& panel);

/// The readouts as tab-separated text, to paste into a spreadsheet or a slide.
std::string numbersAsText(const Editor& editor, const Language& language);

}  // namespace ballrig
