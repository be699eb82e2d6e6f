#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// A table's rows as fields, each with a button that removes it, and a button that adds or draws one.
void drawTable(const Panel& panel, const Parameter& parameter);

}  // namespace ballrig
