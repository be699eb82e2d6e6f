#pragma once

#include <functional>
#include <span>

#include "overlay/overlay_context.h"
#include "scene/exhibit.h"

namespace ballrig {

/// Is told the name and the place of each part of an exhibit before that is painted, with its `row` if it is
/// a line of a listing. Returns whether to light the line.
using ExhibitPart = std::function<bool(const std::string& name, const Rect& rect, const Listing::Row* row)>;

/// Paints from the top of `room`, and returns the height that it took. A long listing may run past the room.
double paintExhibit(const OverlayContext& context, const Exhibit& exhibit, const Rect& room,
                    const ExhibitPart& onPart);

/// Paints exhibits along one side of an exported picture, and returns the area that is left for the panes.
Rect paintPictureExhibits(const OverlayContext& context, std::span<const Exhibit> exhibits, const Rect& area,
                          const std::string& highlighted);

}  // namespace ballrig
