#pragma once

#include <string>
#include "web/web_app.h"

namespace ballrig {

// Hooks for the page's tests and benchmarks, which cannot inspect a canvas through the DOM.

/// As JSON: where each widget and drag handle is, the playhead, the message, and the numbers on show.
std::string describeWindow(WebApp& app);

/// The table that `ballrig bake` gives for a link's scene. It is made in slices, as an export is.
std::string bakeLink(Editor& editor, const std::string& link);

}  // namespace ballrig
