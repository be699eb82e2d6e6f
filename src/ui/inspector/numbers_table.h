#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// Each method's readouts for the moment that is shown.
void drawNumbers(const Panel& panel);

/// The same, with tabs between cells, to paste into a spreadsheet or a slide.
std::string numbersAsText(const Editor& editor, const Language& language);

}  // namespace ballrig
