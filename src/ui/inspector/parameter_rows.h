#pragma once

#include "ui/shell/panel.h"

namespace ballrig {

/// A parameter's label and the control that suits its kind. Expressions have a class of their own.
void drawParameterRow(const Panel& panel, const Parameter& parameter);

/// A slider and a field that fill the row. `name` has a `#` in it.
void drawAngle(const Panel& panel, const std::string& name, double angleDeg,
               const std::function<void(double)>& use);

/// The text `name` at the start of a row, whose control comes next.
void drawRowLabel(Widgets& widgets, const std::string& name, const Colour& colour = palette::kQuietText);

}  // namespace ballrig
