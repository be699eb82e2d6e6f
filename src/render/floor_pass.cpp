#include "render/floor_pass.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <span>

namespace ballrig {

const RenderTarget& FloorPass::painted(const FloorLook& look, const Projection& projection,
                                       Compositor& compositor) {
  if (painted_ != look) {
    const GLuint destination = boundFramebuffer();
    if (!painted_ || painted_->sizePx != look.sizePx) cache_ = RenderTarget(look.sizePx.x, look.sizePx.y);
    glBindFramebuffer(GL_FRAMEBUFFER, cache_.value().framebuffer());
    glDisable(GL_BLEND);
    paint(look, projection, compositor);
    glEnable(GL_BLEND);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
  }
  return cache_.value();
}

void FloorPass::paint(const FloorLook& look, const Projection& projection, Compositor& compositor) {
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

  PixelBox{{0, 0}, look.sizePx}.select();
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
    paintTerrain(look, projection, centre, squareM, compositor);
  } else {
    // An eye below the floor is mirrored to above it, since the shader only traces downwards.
    const glm::dmat3 mirror(unitAxis(0), unitAxis(1), eye.z < 0 ? -kUp : kUp);
    program.set("rayFromClip",
                mirror * glm::dmat3(floorFromWorld) * camera.worldFromView() * look.rayFromClip);
    program.set("eye", mirror * eye);
    glBindVertexArray(noVertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
  painted_ = look;
}

void FloorPass::paintTerrain(const FloorLook& look, const Projection& projection,
                             const glm::dvec2& centreSquares, double squareM, Compositor& compositor) {
  const Terrain& terrain = *look.terrain;
  if (!painted_ || painted_->terrain != look.terrain) {
    terrainVertices_.setVertices(std::as_bytes(std::span(terrain.vertices)), GL_STATIC_DRAW);
    terrainVertices_.setIndices(terrain.corners);
  }

  const glm::dmat3 axes(look.worldFromFloor);
  const glm::dmat3 view = look.camera.worldFromView();
  setPlacement(hilly_, projection, glm::translate(look.worldFromFloor, terrain.originM));
  hilly_.set("squaresFromOffset",
             glm::dvec3(glm::dvec2(terrain.originM) / squareM - centreSquares, 1 / squareM));
  // A low side light shows gentle slopes best.
  hilly_.set("light", glm::normalize(-view[0] + 0.35 * glm::cross(view[0], kUp) + 0.7 * kUp) * axes);
  hilly_.set("eye", kUp);

  const PixelBox whole{{0, 0}, look.sizePx};
  compositor.drawMultisampled(whole, whole, palette::kSky.in(look.theme), [&] {
    hilly_.use();
    terrainVertices_.bind();
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    // Cull the near side of a bowl, so that the inside is visible.
    glEnable(GL_CULL_FACE);
    glCullFace(glm::dot(view[2], axes[2]) < 0 ? GL_BACK : GL_FRONT);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(terrain.corners.size()), GL_UNSIGNED_INT, nullptr);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
  });
}

}  // namespace ballrig
