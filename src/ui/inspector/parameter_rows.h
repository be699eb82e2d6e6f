#pragma once

#include <string_view>

#include "ui/shell/panel.h"

namespace ballrig {

/// Draws a parameter's label and the control for its kind. Expressions use ExpressionField instead.
void drawParameterRow(const Panel& panel, const Parameter& parameter);

/// Draws a slider with no text. Returns whether the user changed `value`.
bool slide(double& value, double low, double high);

/// Draws a slider and a field that fill the row. `name` must contain a `#`.
void drawAngle(const Panel& panel, const std::string& name, double angleDeg,
               const std::function<void(double)>& use);

/// Draws the text with id `name` at the start of a row, and leaves the cursor where the control goes.
void drawRowLabel(Widgets& widgets, const std::string& name, const Colour& colour = palette::kQuietText);

/// Draws the control for a file parameter. `name` is the parameter's text id.
void drawFile(const Panel& panel, const Parameter& parameter, const std::string& name);

/// A table's rows as fields, each with a button that removes it, and a button that adds or draws one.
void drawTable(const Panel& panel, const Parameter& parameter);

/// Draws the lesson's tool settings and actions that belong to an inspector group.
void drawTools(const Panel& panel, std::string_view group);

}  // namespace ballrig
