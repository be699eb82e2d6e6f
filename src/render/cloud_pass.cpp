#include "render/cloud_pass.h"

#include <algorithm>
#include <span>

namespace ballrig {

namespace {

/// At two texels per particle, a row is as wide as the largest texture that OpenGL 3.3 guarantees.
constexpr std::size_t kRun = 512;
static_assert(sizeof(Particle) == 32);

/// With fewer than one point to this many pixels, a picture of the whole pane is not worth its upload.
constexpr std::size_t kPixelsPerPoint = 64;

}  // namespace

void CloudPass::draw(const Projection& projection, const Surface& surface, const glm::dvec3& origin,
                     const CloudShape& cloud, Theme theme) {
  const bool points = cloud.style == ParticleStyle::Point;
  const ParticleLook look{surface.density * glm::dvec2(points ? 1 : 1.5, points ? 6 : 31),
                          points ? 0.2 : 0.75, theme == Theme::Light ? 0.5 : 1.0};
  const glm::ivec4 box = surface.boxOf(projection.pane());
  const bool crowded = points && cloud.particles->size() * kPixelsPerPoint >
                                     static_cast<std::size_t>(box.z) * static_cast<std::size_t>(box.w);
  if (crowded && !softwareRenderer_) softwareRenderer_ = isSoftwareRenderer();

  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.name());
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  // An integer texture cannot be read at all if it is filtered.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  if (crowded && *softwareRenderer_) {
    drawSplats(splatPoints(*cloud.particles, origin, look, projection, {box.z, box.w}), box);
  } else {
    drawInstanced(projection, surface.density, origin, cloud, look);
  }
  glEnable(GL_DEPTH_TEST);
}

void CloudPass::drawSplats(const Image& splats, const glm::ivec4& box) const {
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, splats.width, splats.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               splats.rgba.data());
  copy_.use();
  copy_.set("topLeftPx", glm::dvec2(box.x, box.y + box.w));
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  drawFullscreenTriangle();
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void CloudPass::drawInstanced(const Projection& projection, double density, const glm::dvec3& origin,
                              const CloudShape& cloud, const ParticleLook& look) const {
  const bool streaks = cloud.style == ParticleStyle::Streak;
  const int corners = streaks ? 3 : 1;
  letShadersSizePoints();
  particles_.use();
  particles_.set("viewFromWorld", glm::transpose(projection.camera().worldFromView()));
  particles_.set("origin", projection.toView(origin));
  particles_.set("halfPanePx", projection.pane().size * density / 2.0);
  particles_.set("focalPx", projection.focalPx() * density);
  particles_.set("nearM", projection.nearM());
  particles_.set("corners", static_cast<double>(corners));
  particles_.set("sizesPx", look.radiiPx);
  particles_.set("palest", look.palest);
  particles_.set("softness", look.softness);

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
