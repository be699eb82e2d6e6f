#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include <memory>
#include "render/cached_picture.h"
#include "render/tracing.h"
#include "scene/palette.h"
#include "scene/terrain.h"

namespace ballrig {

/// Everything that the floor's image depends on.
struct FloorLook {
  Camera camera;
  glm::dmat3 worldRayFromClip;
  glm::dmat4 worldFromFloor;
  glm::ivec2 sizePx;
  double linePx;
  Theme theme;
  std::shared_ptr<const Terrain> terrain;

  bool operator==(const FloorLook&) const = default;
};

/// Paints a pane's floor. The floor covers most pixels and seldom changes, so it is rendered once and
/// then blitted to the second pane and to later frames.
class FloorPass {
 public:
  /// Valid until the next call. Leaves the scissor test off.
  const CachedPicture& pictureOf(const FloorLook& look, const Projection& projection);

 private:
  void paint(const FloorLook& look, const Projection& projection);
  void paintTerrain(const FloorLook& look, const Projection& projection, const glm::dvec2& centreSquares,
                    double squareM);

  Program level_{"pane.vert", "floor.frag"};
  Program hilly_{"terrain.vert", "floor.frag"};
  GlObject terrainVertices_ = makeVertexArray();
  GlObject terrainBuffer_ = makeBuffer();
  GlObject terrainCorners_ = makeBuffer();
  std::optional<FloorLook> painted_;
  std::optional<CachedPicture> picture_;
};

}  // namespace ballrig
