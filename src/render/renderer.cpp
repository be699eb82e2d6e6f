#include "render/renderer.h"

#include <cmath>
#include <cstddef>

#include "scene/ribbons.h"

namespace ballrig {

namespace {

/// Calls glViewport or glScissor for a rectangle of the window.
void setRect(void (*setter)(GLint, GLint, GLsizei, GLsizei), const Rect& rect, const Surface& surface) {
  const glm::ivec4 box = surface.boxOf(rect);
  setter(box.x, box.y, box.z, box.w);
}

/// Over the viewer's left shoulder, so that the side in view is lit from wherever it is seen.
glm::dvec3 towardsLight(const Camera& camera) {
  const glm::dvec3 right = camera.worldFromView()[0];
  return glm::normalize(-0.45 * right + 0.45 * glm::cross(right, kUp) + kUp);
}

Sphere boundsOf(const glm::dmat4& worldFromBall) {
  const glm::dmat3 axes(worldFromBall);
  return {glm::dvec3(worldFromBall[3]),
          std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])})};
}

}  // namespace

Renderer::Renderer() {
  glBindVertexArray(ribbonVertices_.name());
  glBindBuffer(GL_ARRAY_BUFFER, ribbonBuffer_.name());
  const auto attribute = [](GLuint index, GLint floats, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(index, floats, GL_FLOAT, GL_FALSE, sizeof(RibbonVertex), start);
  };
  attribute(0, 3, offsetof(RibbonVertex, position));
  attribute(1, 2, offsetof(RibbonVertex, offsetPx));
  attribute(2, 3, offsetof(RibbonVertex, halfWidthPx));
  attribute(3, 4, offsetof(RibbonVertex, colour));
}

void Renderer::draw(const Stage& stage, const Surface& surface) {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
  glDisable(GL_SCISSOR_TEST);
  glDepthMask(GL_TRUE);
  glClearColor(palette::kPanel.r, palette::kPanel.g, palette::kPanel.b, 1);
  // Depth and stencil share their words, and clearing whole words is quicker.
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

  for (const StagedPane& pane : stage.panes) {
    const Projection& projection = pane.projection;
    const Scene& scene = pane.scene;
    if (projection.pane().size.x < 1 || projection.pane().size.y < 1) continue;
    setRect(glViewport, projection.pane(), surface);
    setRect(glScissor, projection.pane(), surface);
    glBindVertexArray(noVertices_.name());

    // The floor hides nothing, so a ring that dips below it stays whole.
    glDisable(GL_DEPTH_TEST);
    for (const Node& node : scene.nodes) {
      const auto* ball = std::get_if<BallShape>(&node.shape);
      if (ball == nullptr) floor_.draw(projection, surface, scene.worldFromNode(node), stage.scale);
      if (ball != nullptr && ball->opacity == 1) drawShadow(projection, surface, scene.worldFromNode(node));
    }
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glDepthFunc(GL_LEQUAL);
    for (const Node& node : scene.nodes) {
      if (const auto* ball = std::get_if<BallShape>(&node.shape))
        drawBall(projection, surface, scene.worldFromNode(node), *ball);
    }
    setRect(glScissor, projection.pane(), surface);
    drawLines(pane, stage.scale, surface.density);
  }
  glDisable(GL_SCISSOR_TEST);
}

void Renderer::drawShadow(const Projection& projection, const Surface& surface,
                          const glm::dmat4& worldFromBall) const {
  const Sphere ball = boundsOf(worldFromBall);
  const glm::dvec3 foot = ball.centre - ball.radiusM * kUp;
  const glm::dvec2 lean = -0.42 * glm::dvec2(towardsLight(projection.camera()));
  setRect(glScissor, projection.boundsOf({foot + glm::dvec3(lean, 0) * ball.radiusM, 1.35 * ball.radiusM}),
          surface);
  glEnable(GL_BLEND);
  shadow_.use();
  shadow_.set("rayFromClip", worldRayFromClip(projection));
  shadow_.set("eye", (projection.camera().eye() - foot) / ball.radiusM);
  shadow_.set("lean", lean);
  coverPane();
}

void Renderer::drawBall(const Projection& projection, const Surface& surface, const glm::dmat4& worldFromBall,
                        const BallShape& shape) {
  auto texture = textures_.find(shape.texture);
  if (texture == textures_.end())
    texture = textures_.emplace(shape.texture, makeTexture(*shape.texture)).first;
  glBindTexture(GL_TEXTURE_2D, texture->second.name());

  const Sphere ball = boundsOf(worldFromBall);
  const glm::dmat3 ballFromWorld = glm::inverse(glm::dmat3(worldFromBall));
  const double pixelM = std::max(projection.pixelM(ball.centre), projection.nearM() / projection.focalPx());
  setRect(glScissor, projection.boundsOf(ball), surface);
  glDepthMask(shape.opacity == 1 ? GL_TRUE : GL_FALSE);
  ball_.use();
  ball_.set("rayFromClip", ballFromWorld * worldRayFromClip(projection));
  ball_.set("eye", ballFromWorld * (projection.camera().eye() - ball.centre));
  ball_.set("light", glm::normalize(ballFromWorld * towardsLight(projection.camera())));
  ball_.set("up", glm::normalize(ballFromWorld * kUp));
  ball_.set("nearM", projection.nearM());
  ball_.set("pixel", pixelM / (ball.radiusM * surface.density));
  ball_.set("opacity", shape.opacity);
  coverPane();
}

void Renderer::drawLines(const StagedPane& pane, double scale, double density) const {
  const std::vector<RibbonVertex> vertices = buildRibbons(pane.scene.lines, pane.projection, scale);
  glDepthMask(GL_FALSE);
  glBindVertexArray(ribbonVertices_.name());
  glBindBuffer(GL_ARRAY_BUFFER, ribbonBuffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(RibbonVertex)),
               vertices.data(), GL_STREAM_DRAW);
  ribbon_.use();
  ribbon_.set("panePx", pane.projection.pane().size);
  ribbon_.set("density", density);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

}  // namespace ballrig
