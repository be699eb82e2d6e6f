#pragma once

#include <optional>
#include <span>

#include "overlay/overlay_context.h"
#include "scene/stage.h"

namespace ballrig {

/// The nearest place to `wanted` that is inside `room`, and clear of the hotspots and the balls. Among
/// equally near places, the one most towards `preferred` wins. `stepPx` is the search's resolution.
std::optional<Rect> freeRect(Rect wanted, const Rect& room, std::span<const Hotspot> taken,
                             std::span<const Disc> balls, const glm::dvec2& preferred, double stepPx);

}  // namespace ballrig
