#include "render/cloud_pass.h"

#include <algorithm>
#include <span>

namespace ballrig {

namespace {

constexpr std::size_t kRun = 1024;
/// At two texels per particle, this fills the largest buffer texture that OpenGL 3.3 guarantees.
constexpr std::size_t kBatch = 32 * kRun;
static_assert(sizeof(Particle) == 32);

}  // namespace

void CloudPass::draw(const Projection& projection, double density, const glm::dvec3& origin,
                     const CloudShape& cloud) const {
  const bool streaks = cloud.style == ParticleStyle::Streak;
  const bool points = cloud.style == ParticleStyle::Point;
  const int corners = streaks ? 3 : 1;
  glDepthMask(GL_FALSE);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glBindVertexArray(noVertices_.name());
  glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
  glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
  program_.use();
  program_.set("viewFromWorld", glm::transpose(projection.camera().worldFromView()));
  program_.set("origin", projection.toView(origin));
  program_.set("halfPanePx", projection.pane().size * density / 2.0);
  program_.set("focalPx", projection.focalPx() * density);
  program_.set("nearM", projection.nearM());
  program_.set("run", static_cast<double>(kRun));
  program_.set("corners", static_cast<double>(corners));
  program_.set("sizesPx", density * glm::dvec2(points ? 1 : 1.5, points ? 6 : 31));
  program_.set("softness", points ? 0.2 : 0.75);

  for (std::span<const Particle> left = *cloud.particles; !left.empty();) {
    // Draw full instances of kRun particles first, and then the remainder as one short instance.
    const std::size_t run = std::min(left.size(), kRun);
    const std::span<const Particle> batch = left.first(std::min(left.size() / run * run, kBatch));
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(batch.size_bytes()), batch.data(),
                 GL_STREAM_DRAW);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_.name());
    glDrawArraysInstanced(streaks ? GL_TRIANGLES : GL_POINTS, 0, corners * static_cast<GLsizei>(run),
                          static_cast<GLsizei>(batch.size() / run));
    left = left.subspan(batch.size());
  }
}

}  // namespace ballrig
