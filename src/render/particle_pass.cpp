#include "render/particle_pass.h"

#include <span>

namespace ballrig {

void ParticlePass::draw(const Projection& projection, const Surface& surface, const glm::dvec3& origin,
                        const ParticlesShape& shape, Theme theme) const {
  const std::span<const Particle> particles = *shape.particles;
  if (particles.empty()) return;
  const bool points = shape.style == ParticleStyle::Point;
  const bool streaks = shape.style == ParticleStyle::Streak;
  const Program& program = streaks ? streaks_ : discs_;
  program.use();
  program.set("viewFromWorld", glm::transpose(projection.camera().worldFromView()));
  program.set("origin", projection.toView(origin));
  program.set("halfPanePx", projection.pane().size * surface.density / 2.0);
  program.set("focalPx", projection.focalPx() * surface.density);
  program.set("nearM", projection.nearM());
  program.set("streaks", streaks ? 1.0 : 0.0);
  program.set("radiusRangePx", surface.density * (points ? glm::dvec2(1, 6) : glm::dvec2(1.5, 31)));
  program.set("maxLuma", theme == Theme::Light ? 0.5 : 1.0);
  program.set("softness", points ? 0.2 : 0.75);

  vertices_.setVertices(std::as_bytes(particles), GL_STREAM_DRAW);
  // A disc is one vertex, and a streak is one instance of a triangle.
  for (GLuint attribute = 0; attribute < 4; ++attribute) glVertexAttribDivisor(attribute, streaks ? 1 : 0);
  letShadersSizePoints();
  glDisable(GL_DEPTH_TEST);
  if (streaks) {
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, static_cast<GLsizei>(particles.size()));
  } else {
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(particles.size()));
  }
  glEnable(GL_DEPTH_TEST);
}

}  // namespace ballrig
