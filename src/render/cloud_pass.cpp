#include "render/cloud_pass.h"

#include <algorithm>
#include <span>

namespace ballrig {

namespace {

/// At two texels per particle, a row is as wide as the largest texture that OpenGL 3.3 guarantees.
constexpr std::size_t kRun = 512;
static_assert(sizeof(Particle) == 32);

}  // namespace

void CloudPass::draw(const Projection& projection, double density, const glm::dvec3& origin,
                     const CloudShape& cloud, Theme theme) const {
  const bool streaks = cloud.style == ParticleStyle::Streak;
  const bool points = cloud.style == ParticleStyle::Point;
  const int corners = streaks ? 3 : 1;
  glDepthMask(GL_FALSE);
  letShadersSizePoints();
  glBindVertexArray(noVertices_.name());
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  // An integer texture cannot be read at all if it is filtered.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  program_.use();
  program_.set("viewFromWorld", glm::transpose(projection.camera().worldFromView()));
  program_.set("origin", projection.toView(origin));
  program_.set("halfPanePx", projection.pane().size * density / 2.0);
  program_.set("focalPx", projection.focalPx() * density);
  program_.set("nearM", projection.nearM());
  program_.set("corners", static_cast<double>(corners));
  program_.set("sizesPx", density * glm::dvec2(points ? 1 : 1.5, points ? 6 : 31));
  program_.set("palest", theme == Theme::Light ? 0.5 : 1.0);
  program_.set("softness", points ? 0.2 : 0.75);

  for (std::span<const Particle> left = *cloud.particles; !left.empty();) {
    // Draw full instances of kRun particles first, and then the remainder as one short instance.
    const std::size_t run = std::min(left.size(), kRun);
    const std::size_t rows = left.size() / run;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, static_cast<GLsizei>(2 * run), static_cast<GLsizei>(rows), 0,
                 GL_RGBA_INTEGER, GL_UNSIGNED_INT, left.data());
    glDrawArraysInstanced(streaks ? GL_TRIANGLES : GL_POINTS, 0, corners * static_cast<GLsizei>(run),
                          static_cast<GLsizei>(rows));
    left = left.subspan(rows * run);
  }
}

}  // namespace ballrig
