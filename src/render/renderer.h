#pragma once

#include <map>
#include <memory>

#include "render/decal_pass.h"
#include "render/floor_pass.h"
#include "render/mesh_pass.h"
#include "render/particle_pass.h"
#include "scene/ribbons.h"
#include "scene/stage.h"

namespace ballrig {

/// Draws Scenes, for both the window and exported pictures. Independent of any lesson.
class Renderer {
 public:
  /// Fills the whole surface: the panes, and the panel colour around them.
  void draw(const Stage& stage, const Surface& surface);

 private:
  void drawFloor(const Stage& stage, const StagedPane& pane, const Surface& surface);
  /// Draws what lies on the floor: pictures, skids, prints and shadows.
  void drawGround(const Stage& stage, const StagedPane& pane, const Surface& surface);
  void drawSolids(const StagedPane& pane, const Surface& surface, Theme theme);
  void drawInset(const Stage& stage, const StagedPane& pane, const Surface& surface);
  void drawImages(const Stage& stage, const Surface& surface);
  /// `sideways` is the GL_TEXTURE_WRAP_S mode.
  void bindTexture(const std::shared_ptr<const Image>& image, GLint sideways);
  void drawPicture(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromPicture,
                   const PictureShape& shape);
  void drawShadow(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromBody,
                  const Plane& ground, double darkness) const;
  void drawBall(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromBall,
                const BallShape& shape);
  /// `stage` gives the line scale and the theme.
  void drawLines(std::span<const Line> lines, const Projection& projection, const Stage& stage,
                 double density, const Plane& ground) const;

  FloorPass floor_;
  DecalPass decals_;
  MeshPass meshes_;
  ParticlePass particles_;
  Program picture_{"pane.vert", "picture.frag"};
  Program shadow_{"pane.vert", "shadow.frag"};
  Program ball_{"pane.vert", "ball.frag"};
  Program ribbon_{"ribbon.vert", "ribbon.frag"};
  GlObject noVertices_ = makeVertexArray();
  VertexArray ribbonVertices_{sizeof(RibbonVertex),
                              {{3, offsetof(RibbonVertex, position)},
                               {2, offsetof(RibbonVertex, offsetPx)},
                               {3, offsetof(RibbonVertex, halfWidthPx)},
                               {4, offsetof(RibbonVertex, colour)}}};
  std::map<std::shared_ptr<const Image>, GlObject> textures_;
};

}  // namespace ballrig
