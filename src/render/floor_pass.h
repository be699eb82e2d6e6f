#pragma once

#include <glm/mat4x4.hpp>
#include <optional>

#include <memory>
#include "render/cached_picture.h"
#include "render/tracing.h"
#include "scene/palette.h"
#include "scene/terrain.h"

namespace ballrig {

/// Fills a pane with the floor. The floor covers most pixels and seldom changes, so it is rendered once and
/// then blitted to the second pane and to later frames.
class FloorPass {
 public:
  void draw(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromFloor,
            const std::shared_ptr<const Terrain>& terrain, double scale, Theme theme);

 private:
  /// The cache key: everything that the floor's image depends on.
  struct Look {
    Camera camera;
    glm::dmat3 worldRayFromClip;
    glm::dmat4 worldFromFloor;
    glm::ivec2 sizePx;
    double linePx;
    Theme theme;
    std::shared_ptr<const Terrain> terrain;

    bool operator==(const Look&) const = default;
  };

  void paint(const Look& look, const Projection& projection);
  void paintTerrain(const Look& look, const Projection& projection, const glm::dvec2& centreSquares,
                    double squareM);

  Program level_{"pane.vert", "floor.frag"};
  Program hilly_{"terrain.vert", "floor.frag"};
  GlObject terrainVertices_ = makeVertexArray();
  GlObject terrainBuffer_ = makeBuffer();
  GlObject terrainCorners_ = makeBuffer();
  std::optional<Look> painted_;
  std::optional<CachedPicture> picture_;
};

}  // namespace ballrig
