#pragma once

namespace ballrig {

/// Styles the current ImGui context, in its theme's colours.
void applyTheme(double scale);

}  // namespace ballrig
