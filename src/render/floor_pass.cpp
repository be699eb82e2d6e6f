#include "render/floor_pass.h"

#include <cmath>

#include "scene/palette.h"

namespace ballrig {

void FloorPass::draw(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromFloor,
                     double scale, Theme theme) {
  const glm::ivec4 box = surface.boxOf(projection.pane());
  const Look look{projection.camera(), worldRayFromClip(projection), worldFromFloor,
                  {box.z, box.w},      scale * surface.density,      theme};
  GLint target = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
  glDisable(GL_SCISSOR_TEST);
  if (!painted_ || painted_->sizePx != look.sizePx) picture_.emplace(box.z, box.w, Offscreen::Depth::None);
  glBindFramebuffer(GL_FRAMEBUFFER, picture_.value().framebuffer());
  if (painted_ != look) paint(look);

  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(target));
  glBlitFramebuffer(0, 0, box.z, box.w, box.x, box.y, box.x + box.z, box.y + box.w, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glViewport(box.x, box.y, box.z, box.w);
  glEnable(GL_SCISSOR_TEST);
}

void FloorPass::paint(const Look& look) {
  const Camera& camera = look.camera;
  const glm::dmat4 floorFromWorld = glm::inverse(look.worldFromFloor);
  // The squares are a power of ten metres wide: 1 m for a ball of about that radius.
  const double level = std::log10(camera.distanceM / 5);
  const double squareM = std::pow(10.0, std::floor(level));
  // Measured from under the target, the numbers stay small enough for floats anywhere on the floor.
  const glm::dvec2 centre = glm::dvec2(floorFromWorld * glm::dvec4(camera.target, 1)) / squareM;
  const glm::dvec3 eye =
      glm::dvec3(floorFromWorld * glm::dvec4(camera.eye(), 1)) / squareM - glm::dvec3(centre, 0);
  const double fadeSquares = 0.72 * camera.distanceM / squareM;

  glViewport(0, 0, look.sizePx.x, look.sizePx.y);
  glDisable(GL_BLEND);
  program_.use();
  program_.set("rayFromClip", glm::dmat3(floorFromWorld) * look.worldRayFromClip);
  program_.set("eye", eye);
  program_.set("origin", -centre);
  program_.set("gridShift", glm::mod(centre, 10.0));
  program_.set("fineShare", 1 - easeInOut(3 * (level - std::floor(level)) - 2));
  program_.set("fadeSquared", 1 / (fadeSquares * fadeSquares));
  program_.set("linePx", 0.5 + 0.55 * look.linePx);
  const auto paintWith = [&](const char* uniform, const Colour& colour) {
    program_.set(uniform, glm::dvec3(colour.in(look.theme)));
  };
  paintWith("skyColour", palette::kSky);
  paintWith("floorColour", palette::kFloor);
  paintWith("gridColour", palette::kGrid);
  paintWith("xColour", palette::axis(0));
  paintWith("yColour", palette::axis(1));
  coverPane();
  painted_ = look;
}

}  // namespace ballrig
