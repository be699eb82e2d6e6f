#pragma once

#include "render/gl_objects.h"
#include "render/viewing.h"
#include "scene/scene.h"

namespace ballrig {

/// Draws particles as discs or streaks, which smooth their own edges.
class ParticlePass {
 public:
  /// `origin` is that of the particles' node, in the world.
  void draw(const Projection& projection, const Surface& surface, const glm::dvec3& origin,
            const ParticlesShape& shape, Theme theme) const;

 private:
  Program discs_{"particle.vert", "disc.frag"};
  Program streaks_{"particle.vert", "streak.frag"};
  VertexArray vertices_{sizeof(Particle),
                        {{3, offsetof(Particle, position)},
                         {1, offsetof(Particle, radiusM)},
                         {3, offsetof(Particle, tail)},
                         {4, offsetof(Particle, colour), GL_UNSIGNED_BYTE}}};
};

}  // namespace ballrig
