#pragma once

#include <string>

#include "ui/widgets/widgets.h"

namespace ballrig {

/// The last frame's controls and the focus as JSON, from which `page/controls.js` makes elements.
std::string describeControls(const Widgets& widgets);

}  // namespace ballrig
