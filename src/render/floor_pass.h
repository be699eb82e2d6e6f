#pragma once

#include <glm/mat4x4.hpp>
#include <memory>
#include <optional>

#include "render/compositor.h"
#include "scene/palette.h"
#include "scene/terrain.h"

namespace ballrig {

/// Everything that the floor's image depends on.
struct FloorLook {
  Camera camera;
  glm::dmat3 rayFromClip;
  glm::dmat4 worldFromFloor;
  glm::ivec2 sizePx;
  double linePx;
  Theme theme;
  std::shared_ptr<const Terrain> terrain;

  bool operator==(const FloorLook&) const = default;
};

/// Paints a pane's floor. It covers most pixels and seldom changes, so it is painted once into a texture,
/// which the second pane and later frames share.
class FloorPass {
 public:
  /// The picture of the floor. The bound framebuffer stays the same, but not the viewport.
  const RenderTarget& painted(const FloorLook& look, const Projection& projection, Compositor& compositor);

 private:
  void paint(const FloorLook& look, const Projection& projection, Compositor& compositor);
  void paintTerrain(const FloorLook& look, const Projection& projection, const glm::dvec2& centreSquares,
                    double squareM, Compositor& compositor);

  Program level_{"floor.vert", "floor.frag"};
  Program hilly_{"terrain.vert", "floor.frag"};
  GlObject noVertices_ = makeVertexArray();
  VertexArray terrainVertices_{
      sizeof(Terrain::Vertex),
      {{3, offsetof(Terrain::Vertex, offsetM)}, {3, offsetof(Terrain::Vertex, normal)}}};
  std::optional<FloorLook> painted_;
  std::optional<RenderTarget> cache_;
};

}  // namespace ballrig
