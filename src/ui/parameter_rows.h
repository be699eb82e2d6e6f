#pragma once

#include "ui/panel.h"

namespace ballrig {

/// A parameter's label and the control that suits its kind. Expressions have a class of their own.
void drawParameterRow(const Panel& panel, const Parameter& parameter);

}  // namespace ballrig
