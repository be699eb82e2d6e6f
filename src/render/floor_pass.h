#pragma once

#include <glm/mat4x4.hpp>
#include <memory>
#include <optional>

#include "render/render_target.h"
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

/// Draws a pane's floor. It covers most pixels and seldom changes, so it is painted once into a texture,
/// which the second pane and later frames share.
class FloorPass {
 public:
  /// `cornerPx` is the pane's left and bottom in the bound framebuffer. Leaves blending, and the scissor and
  /// depth tests, off.
  void draw(const FloorLook& look, const Projection& projection, const glm::ivec2& cornerPx);

 private:
  void paint(const FloorLook& look, const Projection& projection);
  void paintTerrain(const FloorLook& look, const Projection& projection, const glm::dvec2& centreSquares,
                    double squareM);

  Program level_{"pane.vert", "floor.frag"};
  Program hilly_{"terrain.vert", "floor.frag"};
  Program copy_{"pane.vert", "copy.frag"};
  GlObject noVertices_ = makeVertexArray();
  VertexArray terrainVertices_{
      sizeof(Terrain::Vertex),
      {{3, offsetof(Terrain::Vertex, offsetM)}, {3, offsetof(Terrain::Vertex, normal)}}};
  std::optional<FloorLook> painted_;
  std::optional<RenderTarget> cache_;
};

}  // namespace ballrig
