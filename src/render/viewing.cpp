#include "render/viewing.h"

namespace ballrig {

void PixelBox::select() const {
  glViewport(corner.x, corner.y, size.x, size.y);
  glScissor(corner.x, corner.y, size.x, size.y);
}

PixelBox Surface::boxOf(const Rect& rect) const {
  const glm::ivec2 low(glm::round(rect.min * density));
  const glm::ivec2 high(glm::round(rect.max() * density));
  return {{low.x, sizePx.y - high.y}, high - low};
}

glm::dmat3 rayFromClip(const Projection& projection) {
  const glm::dvec2 slope = projection.pane().size / (2 * projection.focalPx());
  return rectFromQuad(-slope, slope);
}

void setPlacement(const Program& program, const Projection& projection, const glm::dmat4& worldFromLocal) {
  program.set("viewFromLocal",
              glm::transpose(projection.camera().worldFromView()) * glm::dmat3(worldFromLocal));
  program.set("origin", projection.toView(glm::dvec3(worldFromLocal[3])));
  program.set("focal", 2 * projection.focalPx() / projection.pane().size);
  program.set("nearM", projection.nearM());
}

void setLight(const Program& program, const Camera& camera) {
  // It follows the camera, above and behind its left shoulder, so that what it sees is always lit.
  const glm::dmat3 axes = camera.worldFromView();
  const glm::dvec3 light =
      -0.6 * axes[0] + 0.55 * glm::cross(axes[0], kUp) + (camera.pitchRad < 0 ? -kUp : kUp);
  program.set("light", glm::normalize(light) * axes);
  program.set("up", kUp * axes);
}

glm::dmat3 rectFromQuad(const glm::dvec2& low, const glm::dvec2& high) {
  const glm::dvec2 half = (high - low) / 2.0;
  return {{half.x, 0, 0}, {0, half.y, 0}, {low + half, 1}};
}

void drawQuad(const Program& program, const glm::dmat3& clipFromQuad, const glm::dmat3& mappedFromQuad) {
  program.set("clipFromQuad", clipFromQuad);
  program.set("mappedFromQuad", mappedFromQuad);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace ballrig
