#include "render/particle_pass.h"

#include <span>
#include <vector>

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

  // A disc is one vertex. A streak is three copies of its particle, which the shader moves to a triangle's
  // corners.
  std::vector<Particle> corners;
  if (streaks) {
    for (const Particle& particle : particles) corners.insert(corners.end(), 3, particle);
  }
  const std::span<const Particle> vertices = streaks ? std::span<const Particle>(corners) : particles;
  vertices_.setVertices(std::as_bytes(vertices), GL_STREAM_DRAW);
  letShadersSizePoints();
  glDrawArrays(streaks ? GL_TRIANGLES : GL_POINTS, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace ballrig
