#pragma once

#include <string>

#include "overlay/canvas.h"
#include "overlay/imgui_context.h"

namespace ballrig {

/// Paints a caption along the bottom of an exported picture, and returns the area that is left above it.
Rect paintPictureCaption(const Canvas& canvas, const Rect& picture, const std::string& caption,
                         const Fonts& fonts, double scale);

}  // namespace ballrig
