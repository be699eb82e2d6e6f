#include "render/floor_pass.h"

#include <cmath>
#include <span>

#include "scene/palette.h"

namespace ballrig {

void FloorPass::draw(const FloorLook& look, const Projection& projection, const glm::ivec2& cornerPx) {
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  if (painted_ != look) {
    GLint destination = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    if (!painted_ || painted_->sizePx != look.sizePx) cache_ = RenderTarget(look.sizePx.x, look.sizePx.y);
    glBindFramebuffer(GL_FRAMEBUFFER, cache_.value().framebuffer());
    paint(look, projection);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(destination));
  }
  // A triangle and not a blit, which fails if the driver has made the window multisampled.
  glViewport(cornerPx.x, cornerPx.y, look.sizePx.x, look.sizePx.y);
  glBindVertexArray(noVertices_.name());
  glBindTexture(GL_TEXTURE_2D, cache_.value().texture());
  copy_.use();
  copy_.set("cornerPx", glm::dvec2(cornerPx));
  drawFullscreenTriangle();
}

void FloorPass::paint(const FloorLook& look, const Projection& projection) {
  const Camera& camera = look.camera;
  const glm::dmat4 floorFromWorld = glm::inverse(look.worldFromFloor);
  // The grid's squares are a power of ten metres wide, chosen by the camera's distance.
  const double level = std::log10(camera.distanceM / 5);
  const double squareM = std::pow(10.0, std::floor(level));
  // Coordinates are relative to the camera's target, so floats stay precise anywhere on the floor.
  const glm::dvec2 centre = glm::dvec2(floorFromWorld * glm::dvec4(camera.target, 1)) / squareM;
  const glm::dvec3 eye =
      glm::dvec3(floorFromWorld * glm::dvec4(camera.eye(), 1)) / squareM - glm::dvec3(centre, 0);
  const double fadeSquares = kFloorFade * camera.distanceM / squareM;

  glViewport(0, 0, look.sizePx.x, look.sizePx.y);
  const Program& program = look.terrain ? hilly_ : level_;
  program.use();
  program.set("axesCross", -centre);
  program.set("gridShift", glm::mod(centre, 10.0));
  program.set("fineOpacity", 1 - easeInOut(3 * (level - std::floor(level)) - 2));
  program.set("fadeSquared", 1 / (fadeSquares * fadeSquares));
  program.set("linePx", 0.5 + 0.55 * look.linePx);
  const auto paintWith = [&](const char* uniform, const Colour& colour) {
    program.set(uniform, glm::dvec3(colour.in(look.theme)));
  };
  paintWith("skyColour", palette::kSky);
  // Hills have their own colours: their shaded sides must stand out from the sky, and their grid shows their
  // shape.
  paintWith("floorColour", look.terrain ? palette::kHills : palette::kFloor);
  paintWith("gridColour", look.terrain ? palette::kHillsGrid : palette::kGrid);
  paintWith("xColour", palette::axis(0));
  paintWith("yColour", palette::axis(1));
  if (look.terrain) {
    paintTerrain(look, projection, centre, squareM);
  } else {
    // An eye below the floor is mirrored to above it, since the shader only traces downwards.
    const glm::dmat3 mirror(unitAxis(0), unitAxis(1), eye.z < 0 ? -kUp : kUp);
    program.set("rayFromClip", mirror * glm::dmat3(floorFromWorld) * look.worldRayFromClip);
    program.set("eye", mirror * eye);
    glBindVertexArray(noVertices_.name());
    drawFullscreenTriangle();
  }
  painted_ = look;
}

void FloorPass::paintTerrain(const FloorLook& look, const Projection& projection,
                             const glm::dvec2& centreSquares, double squareM) {
  const Terrain& terrain = *look.terrain;
  terrainVertices_.bind();
  if (!painted_ || painted_->terrain != look.terrain) {
    terrainVertices_.setVertices(std::as_bytes(std::span(terrain.vertices)), GL_STATIC_DRAW);
    terrainVertices_.setIndices(terrain.corners);
  }

  const glm::dmat3 axes(look.worldFromFloor);
  const glm::dmat3 view = look.camera.worldFromView();
  hilly_.set("viewFromFloor", glm::transpose(view) * axes);
  hilly_.set("origin", projection.toView(look.worldFromFloor * glm::dvec4(terrain.originM, 1)));
  hilly_.set("focal", 2 * projection.focalPx() / projection.pane().size);
  hilly_.set("nearM", projection.nearM());
  hilly_.set("squaresFromOffset",
             glm::dvec3(glm::dvec2(terrain.originM) / squareM - centreSquares, 1 / squareM));
  // A low side light shows gentle slopes best.
  hilly_.set("light", glm::normalize(-view[0] + 0.35 * glm::cross(view[0], kUp) + 0.7 * kUp) * axes);
  hilly_.set("eye", kUp);

  const Rgba& sky = palette::kSky.in(look.theme);
  glClearColor(sky.r, sky.g, sky.b, 1);
  glDepthMask(GL_TRUE);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  // Cull the near side of a bowl, so that the inside is visible.
  glEnable(GL_CULL_FACE);
  glCullFace(glm::dot(view[2], axes[2]) < 0 ? GL_BACK : GL_FRONT);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(terrain.corners.size()), GL_UNSIGNED_INT, nullptr);
  glDisable(GL_CULL_FACE);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace ballrig
