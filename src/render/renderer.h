#pragma once

#include <map>
#include <memory>

#include "render/floor_pass.h"
#include "scene/stage.h"

namespace ballrig {

/// Draws Scenes, in the window and in pictures alike. It knows no lesson.
class Renderer {
 public:
  Renderer();

  /// Fills the whole surface: the panes, and the panels' colour round them.
  void draw(const Stage& stage, const Surface& surface);

 private:
  void drawShadow(const Projection& projection, const Surface& surface,
                  const glm::dmat4& worldFromBall) const;
  void drawBall(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromBall,
                const BallShape& shape);
  void drawLines(const StagedPane& pane, double scale, double density) const;

  FloorPass floor_;
  Program shadow_{"pane.vert", "shadow.frag"};
  Program ball_{"pane.vert", "ball.frag"};
  Program ribbon_{"ribbon.vert", "ribbon.frag"};
  GlObject noVertices_ = makeVertexArray();
  GlObject ribbonVertices_ = makeVertexArray();
  GlObject ribbonBuffer_ = makeBuffer();
  std::map<std::shared_ptr<const Image>, GlObject> textures_;
};

}  // namespace ballrig
