#pragma once

#include <span>
#include <vector>

#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// A corner of a triangle of a line that has been laid flat on the screen. The shader smooths the edges.
struct RibbonVertex {
  glm::vec3 position;  ///< Pixels from the pane's top left corner, and near distance / depth.
  glm::vec2 offsetPx;  ///< From the line's middle, or from a dot's.
  float halfWidthPx;
  float dashes;     ///< Distance along the line in dash periods.
  float roundness;  ///< 1 for a tube.
  Rgba colour;
};

/// Triangles for the lines, in drawing order. It is done here, in doubles, so that a small ball far from the
/// origin is as steady as any, and a path of a million points costs the GPU only the pixels that it covers.
std::vector<RibbonVertex> buildRibbons(std::span<const Line> lines, const Projection& projection,
                                       double scale, Theme theme, const Plane& ground = {});

}  // namespace ballrig
