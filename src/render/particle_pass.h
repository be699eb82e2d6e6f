#pragma once

#include "render/gl_objects.h"
#include "render/tracing.h"
#include "scene/scene.h"

namespace ballrig {

/// Draws particles, over whatever is in the pane.
class ParticlePass {
 public:
  ParticlePass();

  /// `origin` is that of the particles' node, in the world.
  void draw(const Projection& projection, const Surface& surface, const glm::dvec3& origin,
            const ParticlesShape& shape, Theme theme) const;

 private:
  Program discs_{"particle.vert", "disc.frag"};
  Program streaks_{"particle.vert", "streak.frag"};
  GlObject vertices_ = makeVertexArray();
  GlObject buffer_ = makeBuffer();
};

}  // namespace ballrig
