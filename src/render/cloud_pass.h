#pragma once

#include "render/gl_objects.h"
#include "render/tracing.h"
#include "scene/scene.h"

namespace ballrig {

/// Draws particles, over whatever is in the pane.
class CloudPass {
 public:
  CloudPass();

  /// `origin` is that of the particles' node, in the world.
  void draw(const Projection& projection, const Surface& surface, const glm::dvec3& origin,
            const CloudShape& cloud, Theme theme) const;

 private:
  Program discs_{"cloud.vert", "disc.frag"};
  Program streaks_{"cloud.vert", "streak.frag"};
  GlObject vertices_ = makeVertexArray();
  GlObject buffer_ = makeBuffer();
};

}  // namespace ballrig
