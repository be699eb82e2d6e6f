#pragma once

#include "render/gl_objects.h"
#include "scene/camera.h"
#include "scene/scene.h"

namespace ballrig {

/// Draws particles, instanced.
class CloudPass {
 public:
  /// `density` is framebuffer pixels per window pixel.
  void draw(const Projection& projection, double density, const glm::dvec3& origin, const CloudShape& cloud,
            Theme theme) const;

 private:
  Program program_{"cloud.vert", "cloud.frag"};
  GlObject noVertices_ = makeVertexArray();
  GlObject texture_ = makeTextureName();
};

}  // namespace ballrig
