#include "render/renderer.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

namespace {

/// The blue of the sky lights a shadow.
constexpr Colour kShadow{{0, 0, 0.05F, 0.8F}, {0, 0, 0.14F, 0.56F}};

/// An image's top row is its first.
glm::dmat3 imageFromQuad() {
  return rectFromQuad({0, 1}, {1, 0});
}

/// For the square from -1 to 1 of a frame's z = 0 plane.
glm::dmat3 clipFromSquare(const Projection& projection, const glm::dmat4& worldFromSquare) {
  glm::dmat3 view = glm::transpose(projection.camera().worldFromView()) * glm::dmat3(worldFromSquare);
  view[2] = projection.toView(glm::dvec3(worldFromSquare[3]));
  return glm::inverse(rayFromClip(projection)) * view;
}

/// For a rectangle of the window, when the viewport is `pane`.
glm::dmat3 clipFromRect(const Rect& rect, const Rect& pane) {
  const auto toClip = [&](const glm::dvec2& pixel) {
    return (pixel - pane.centre()) / pane.size * glm::dvec2(2, -2);
  };
  return rectFromQuad(toClip({rect.min.x, rect.max().y}), toClip({rect.max().x, rect.min.y}));
}

/// The names of the members of a `Ball` in `solid.glsl`.
using BallUniforms = std::array<const char*, 3>;
constexpr BallUniforms kOwnBall{"ball.fromView", "ball.eye", "ball.pixel"};
constexpr BallUniforms kHeroBall{"hero.fromView", "hero.eye", "hero.pixel"};

void setBall(const Program& program, const BallUniforms& names, const Projection& projection, double density,
             const Scene& scene, const Node* node) {
  // No ball is the same as one behind the eye.
  glm::dmat3 ballFromView(1);
  glm::dvec3 centre(0, 0, -2);
  if (node != nullptr) {
    const glm::dmat4 worldFromBall = scene.worldFromNode(*node);
    ballFromView = glm::inverse(glm::dmat3(worldFromBall)) * projection.camera().worldFromView();
    centre = projection.toView(glm::dvec3(worldFromBall[3]));
  }
  const double pixelM = std::max(centre.z, projection.nearM()) / (projection.focalPx() * density);
  program.set(names[0], ballFromView);
  program.set(names[1], ballFromView * -centre);
  program.set(names[2], pixelM * std::cbrt(std::abs(glm::determinant(ballFromView))));
}

/// The part of the pane that needs a depth buffer: that of the meshes, and of solid balls other than the
/// hero.
Rect boundsNeedingDepth(const Projection& projection, const Scene& scene,
                        std::span<const PlacedMesh> meshes) {
  const Rect& pane = projection.pane();
  glm::dvec2 low = pane.max();
  glm::dvec2 high = pane.min;
  const auto include = [&](const Rect& rect) {
    low = glm::min(low, rect.min);
    high = glm::max(high, rect.max());
  };
  for (const PlacedMesh& placed : meshes) {
    for (const glm::dvec3& corner : placed.boxCorners()) {
      const auto pixel = projection.toPixel(corner);
      include(pixel ? Rect{*pixel - 2.0, {4, 4}} : pane);
    }
  }
  for (const Node& node : scene.nodes) {
    const auto* ball = std::get_if<BallShape>(&node.shape);
    if (ball != nullptr && ball->opacity == 1 && &node != heroOf(scene))
      include(projection.outlineBoundsOf(scene.worldFromNode(node)));
  }
  low = glm::max(low, pane.min);
  return {low, glm::min(high, pane.max()) - low};
}

std::vector<Line> rulingsOf(std::span<const PlacedMesh> meshes, const Camera& camera) {
  std::vector<Line> lines;
  for (const auto& [shape, worldFromMesh] : meshes) {
    for (const auto& ends :
         shape.mesh->rulingsFrom(glm::inverse(worldFromMesh) * glm::dvec4(camera.eye(), 1)))
      lines.push_back({{worldFromMesh * glm::dvec4(ends[0], 1), worldFromMesh * glm::dvec4(ends[1], 1)},
                       faded(palette::kInk, 0.5F),
                       1.3});
  }
  return lines;
}

}  // namespace

void Renderer::draw(const Stage& stage, const Surface& surface) {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
  meshes_.tidy();
  const GLuint destination = boundFramebuffer();
  glDisable(GL_DEPTH_TEST);
  const auto shadows = shadows_.paint(stage.panes, meshes_);
  glBindFramebuffer(GL_FRAMEBUFFER, destination);
  clearAllTo(palette::kPanel.in(stage.theme));
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  for (std::size_t i = 0; i < stage.panes.size(); ++i) {
    const StagedPane& pane = stage.panes[i];
    if (pane.projection.pane().size.x < 1 || pane.projection.pane().size.y < 1) continue;
    drawShot({pane.projection, pane.scene, stage, surface, palette::kPanel, shadows[i]});
    if (!pane.scene.inset) continue;
    const Projection inset = pane.insetProjection(stage.scale);
    surface.boxOf(inset.pane()).select();
    clearTo(palette::kInset.in(stage.theme));
    drawShot({inset, pane.scene.inset->scene, stage, surface, palette::kInset});
  }
  for (const StagedImage& staged : stage.images) {
    surface.boxOf(stage.area).select();
    bindTexture(staged.image, GL_CLAMP_TO_EDGE);
    drawPicture(clipFromRect(staged.rect, stage.area), imageFromQuad(), Rgba(1));
  }
  glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawShot(const Shot& shot) {
  const Projection& projection = shot.projection;
  const Scene& scene = shot.scene;
  const Stage& stage = shot.stage;
  const PixelBox box = shot.surface.boxOf(projection.pane());
  const RenderTarget* floor = nullptr;
  for (const Node& node : scene.nodes) {
    if (const auto* shape = std::get_if<FloorShape>(&node.shape))
      floor = &floor_.painted({projection.camera(), rayFromClip(projection), scene.worldFromNode(node),
                               box.size, stage.scale * shot.surface.density, stage.theme, shape->terrain},
                              projection, compositor_);
  }
  const std::vector<PlacedMesh> meshes = meshesOf(scene);
  std::vector<RibbonVertex> ribbons =
      buildRibbons(rulingsOf(meshes, projection.camera()), projection, 1, stage.theme);
  std::ranges::copy(
      buildRibbons(scene.lines, projection, stage.scale * stage.lineWidthScale, stage.theme, scene.ground),
      std::back_inserter(ribbons));
  ribbonVertices_.setVertices(std::as_bytes(std::span(ribbons)), GL_STREAM_DRAW);

  const auto paint = [&](std::span<const PlacedMesh> solids) {
    if (floor != nullptr) compositor_.copy(*floor, box.size);
    drawGround(shot, solids);
    for (const PlacedMesh& placed : solids) {
      if (placed.shape.groundGridM == 0) meshes_.draw(projection, placed, scene.keptInSight);
    }
    drawBallsAndParticles(shot);
    ribbonVertices_.bind();
    ribbon_.use();
    ribbon_.set("panePx", projection.pane().size);
    ribbon_.set("focalPx", projection.focalPx());
    ribbon_.set("nearM", projection.nearM());
    ribbon_.set("density", shot.surface.density);
    setLight(ribbon_, projection.camera());
    setBall(ribbon_, kHeroBall, projection, shot.surface.density, scene, heroOf(scene));
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(ribbons.size()));
  };
  // All but meshes smooth their own edges, so only the part that has meshes is drawn again, multisampled.
  const PixelBox deep = shot.surface.boxOf(boundsNeedingDepth(projection, scene, meshes));
  box.select();
  if (deep.size != box.size) paint({});
  compositor_.drawMultisampled(box, deep, shot.background.in(stage.theme), [&] { paint(meshes); });
}

void Renderer::drawGround(const Shot& shot, std::span<const PlacedMesh> meshes) {
  const Scene& scene = shot.scene;
  // The floor and what lies on it write no depth, so that a ring which dips below the floor stays visible.
  for (const Node& node : scene.nodes) {
    const auto* picture = std::get_if<PictureShape>(&node.shape);
    if (picture == nullptr) continue;
    bindTexture(picture->image, GL_CLAMP_TO_EDGE);
    drawPicture(clipFromSquare(shot.projection, scene.worldFromNode(node)), imageFromQuad(),
                faded(Rgba(1), picture->opacity));
  }
  // A floor that is a mesh does write it, and so hides the decals on its far side.
  for (const PlacedMesh& placed : meshes) {
    if (placed.shape.groundGridM > 0) meshes_.draw(shot.projection, placed, scene.keptInSight);
  }
  for (const FloorDecal& decal : scene.decals) {
    if (decal.ink) bindTexture(decal.ink, GL_REPEAT);
    decals_.draw(shot.projection, scene.floor.worldFromFloor, decal);
  }
  if (!shot.shadows) return;
  glBindTexture(GL_TEXTURE_2D, shadows_.texture());
  drawPicture(clipFromSquare(shot.projection, shot.shadows->worldFromQuad), shot.shadows->textureFromQuad,
              kShadow.in(shot.stage.theme));
}

void Renderer::drawBallsAndParticles(const Shot& shot) {
  const Node* hero = heroOf(shot.scene);
  if (hero != nullptr) drawBall(shot, *hero, nullptr);
  for (const Node& node : shot.scene.nodes) {
    if (const auto* ball = std::get_if<BallShape>(&node.shape); ball != nullptr && &node != hero) {
      glDepthMask(ball->opacity == 1 ? GL_TRUE : GL_FALSE);
      drawBall(shot, node, hero);
      glDepthMask(GL_FALSE);
    }
    if (const auto* particles = std::get_if<ParticlesShape>(&node.shape))
      particles_.draw(shot.projection, shot.surface, shot.scene.worldFromNode(node)[3], *particles,
                      shot.stage.theme);
  }
}

void Renderer::drawBall(const Shot& shot, const Node& node, const Node* hero) {
  const Projection& projection = shot.projection;
  const auto& shape = std::get<BallShape>(node.shape);
  glBindVertexArray(noVertices_.name());
  bindTexture(shape.texture, GL_REPEAT);
  ball_.use();
  setLight(ball_, projection.camera());
  setBall(ball_, kOwnBall, projection, shot.surface.density, shot.scene, &node);
  setBall(ball_, kHeroBall, projection, shot.surface.density, shot.scene, hero);
  ball_.set("nearM", projection.nearM());
  ball_.set("opacity", shape.opacity);
  const glm::dmat3 clipFromQuad =
      clipFromRect(projection.outlineBoundsOf(shot.scene.worldFromNode(node)), projection.pane());
  drawQuad(ball_, clipFromQuad, rayFromClip(projection) * clipFromQuad);
}

void Renderer::drawPicture(const glm::dmat3& clipFromQuad, const glm::dmat3& textureFromQuad,
                           const Rgba& tint) const {
  glBindVertexArray(noVertices_.name());
  picture_.use();
  picture_.set("tint", tint);
  drawQuad(picture_, clipFromQuad, textureFromQuad);
}

void Renderer::bindTexture(const std::shared_ptr<const Image>& image, GLint sideways) {
  auto texture = textures_.find(image);
  if (texture == textures_.end()) texture = textures_.emplace(image, makeTexture(*image)).first;
  glBindTexture(GL_TEXTURE_2D, texture->second.name());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, sideways);
}

}  // namespace ballrig
