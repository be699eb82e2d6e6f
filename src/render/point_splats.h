#pragma once

#include <span>

#include "scene/camera.h"
#include "scene/image.h"
#include "scene/scene.h"

namespace ballrig {

/// How particles look. `cloud.vert` and `cloud.frag` take the same values.
struct ParticleLook {
  glm::dvec2 radiiPx;  ///< The least and the greatest, in pixels of the framebuffer.
  double softness;     ///< How much of a round particle's radius fades out.
  double palest;       ///< The greatest luma: white snow would vanish against a pale floor.
};

/// Round particles as the shaders would draw them over a clear pane of `sizePx`, with premultiplied alpha.
/// `origin` is the cloud's, in the world.
Image splatPoints(std::span<const Particle> particles, const glm::dvec3& origin, const ParticleLook& look,
                  const Projection& projection, const glm::ivec2& sizePx);

}  // namespace ballrig
