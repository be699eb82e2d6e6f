#pragma once

#include <optional>
#include <span>

#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

struct Grab {
  Handle handle;
  glm::dvec3 point;  ///< On the handle, under the cursor.
};

/// The handle under a pixel. A direct hit wins over a handle that is only within `reachPx`.
std::optional<Grab> pick(std::span<const Handle> handles, const Projection& projection,
                         const glm::dvec2& pixel, double reachPx);

}  // namespace ballrig
