#pragma once

#include <map>
#include <memory>

#include "render/compositor.h"
#include "render/decal_pass.h"
#include "render/floor_pass.h"
#include "render/mesh_pass.h"
#include "render/particle_pass.h"
#include "render/shadow_pass.h"
#include "scene/ribbons.h"
#include "scene/stage.h"

namespace ballrig {

/// Draws Scenes, for both the window and exported pictures. Independent of any lesson.
class Renderer {
 public:
  /// Fills the whole surface: the panes, and the panel colour around them. It needs no depth buffer.
  void draw(const Stage& stage, const Surface& surface);

 private:
  /// A pane or an inset, while it is being drawn.
  struct Shot {
    const Projection& projection;
    const Scene& scene;
    const Stage& stage;
    const Surface& surface;
    Colour background;
    std::optional<ShadowPass::Patch> shadows{};
  };

  void drawShot(const Shot& shot);
  /// Draws what lies on the floor: pictures, skids, prints and shadows, and those of `meshes` that are
  /// floors.
  void drawGround(const Shot& shot, std::span<const PlacedMesh> meshes);
  void drawBallsAndParticles(const Shot& shot);
  void drawBall(const Shot& shot, const Node& node, const Node* hero);
  /// Draws the bound texture.
  void drawPicture(const glm::dmat3& clipFromQuad, const glm::dmat3& textureFromQuad, const Rgba& tint) const;
  /// `sideways` is the GL_TEXTURE_WRAP_S mode.
  void bindTexture(const std::shared_ptr<const Image>& image, GLint sideways);

  Compositor compositor_;
  FloorPass floor_;
  DecalPass decals_;
  MeshPass meshes_;
  ShadowPass shadows_;
  ParticlePass particles_;
  Program picture_{"quad.vert", "picture.frag"};
  Program ball_{"quad.vert", "ball.frag", "solid.glsl"};
  Program ribbon_{"ribbon.vert", "ribbon.frag", "solid.glsl"};
  GlObject noVertices_ = makeVertexArray();
  VertexArray ribbonVertices_{sizeof(RibbonVertex),
                              {{3, offsetof(RibbonVertex, position)},
                               {2, offsetof(RibbonVertex, offsetPx)},
                               {4, offsetof(RibbonVertex, halfWidthPx)},
                               {4, offsetof(RibbonVertex, colour)}}};
  std::map<std::shared_ptr<const Image>, GlObject> textures_;
};

}  // namespace ballrig
