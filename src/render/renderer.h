#pragma once

#include <map>
#include <memory>

#include "render/gl_objects.h"
#include "scene/stage.h"

namespace ballrig {

/// The bound framebuffer's size, and how many of its pixels make one of the window's.
struct Surface {
  glm::ivec2 sizePx;
  double density = 1;
};

/// Draws Scenes, in the window and in pictures alike. It knows no lesson.
class Renderer {
 public:
  Renderer();

  /// Fills the whole surface: the panes, and the panels' colour round them.
  void draw(const Stage& stage, const Surface& surface);

 private:
  void drawFloor(const Projection& projection, const glm::dmat4& worldFromFloor, double linePx) const;
  void drawShadow(const Projection& projection, const Surface& surface,
                  const glm::dmat4& worldFromBall) const;
  void drawBall(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromBall,
                const BallShape& shape);
  void drawLines(const StagedPane& pane, double scale, double density) const;

  Program floor_{"pane.vert", "floor.frag"};
  Program shadow_{"pane.vert", "shadow.frag"};
  Program ball_{"pane.vert", "ball.frag"};
  Program ribbon_{"ribbon.vert", "ribbon.frag"};
  GlObject noVertices_ = makeVertexArray();
  GlObject ribbonVertices_ = makeVertexArray();
  GlObject ribbonBuffer_ = makeBuffer();
  std::map<std::shared_ptr<const Image>, GlObject> textures_;
};

}  // namespace ballrig
