#pragma once

#include <span>
#include <vector>

#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// A vertex of a line that has been expanded into screen-space triangles. The shader anti-aliases the edges.
struct RibbonVertex {
  glm::vec3 position;  ///< Pixels from the pane's top left corner, and near distance / depth.
  glm::vec2 offsetPx;  ///< From the line's centreline, or from a dot's centre.
  float halfWidthPx;
  float dashes;     ///< Distance along the line in dash periods.
  float roundness;  ///< 1 for a tube.
  float opacityOverBall;
  Rgba colour;
};

/// Triangles for the lines, in drawing order. They are projected on the CPU in doubles, so that a small ball
/// far from the origin does not jitter, and a million-point path costs the GPU only the pixels it covers.
std::vector<RibbonVertex> buildRibbons(std::span<const Line> lines, const Projection& projection,
                                       double scale, Theme theme, const Plane& ground = {});

}  // namespace ballrig
