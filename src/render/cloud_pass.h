#pragma once

#include <optional>

#include "render/gl_objects.h"
#include "render/point_splats.h"
#include "render/tracing.h"

namespace ballrig {

/// Draws particles, over whatever is in the pane.
class CloudPass {
 public:
  void draw(const Projection& projection, const Surface& surface, const glm::dvec3& origin,
            const CloudShape& cloud, Theme theme);

 private:
  void drawInstanced(const Projection& projection, double density, const glm::dvec3& origin,
                     const CloudShape& cloud, const ParticleLook& look) const;
  /// `box` is as from Surface::boxOf.
  void drawSplats(const Image& splats, const glm::ivec4& box) const;

  Program particles_{"cloud.vert", "cloud.frag"};
  Program copy_{"pane.vert", "copy.frag"};
  GlObject noVertices_ = makeVertexArray();
  GlObject texture_ = makeTextureName();
  std::optional<bool> softwareRenderer_;  ///< Asked when first needed, since a browser is slow to answer.
};

}  // namespace ballrig
