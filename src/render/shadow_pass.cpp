#include "render/shadow_pass.h"

#include <algorithm>
#include <limits>

#include "math/placement.h"
#include "render/viewing.h"
#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr int kSideTexels = 256;
/// Room for the blur, on each side.
constexpr double kMarginTexels = 5;
/// In the camera's distance, so that a shadow is as soft at any zoom and in any size of picture.
constexpr double kTexelsPerDistance = 380;
/// The height from which a shadow is as soft as it gets.
constexpr double kSoftHeightTexels = 36;

/// What casts shadows in a pane, as the light sees it: x and y are where the shadow falls on the ground, and
/// z is the height. The unit is the finest texel.
class Casters {
 public:
  explicit Casters(const StagedPane& pane) : originM_(pane.scene.ground.point) {
    const Scene& scene = pane.scene;
    const Camera& camera = pane.projection.camera();
    if (scene.ground.heightOf(camera.eye()) <= 0) return;
    const glm::dvec3& normal = scene.ground.normal;
    const glm::dvec3 right = camera.worldFromView()[0];
    const glm::dvec3 away = glm::cross(normal, right);
    const glm::dvec3 along =
        glm::length(away) > 0.1 ? glm::normalize(glm::cross(away, normal)) : perpendicularTo(normal);
    const glm::dmat3 axes(along, glm::cross(normal, along), normal);
    worldFromGround_ = axes * (camera.distanceM / kTexelsPerDistance);
    // Shadows fall along x, to the viewer's right, since behind a solid they would be hidden by it.
    seenFromWorld_ = glm::dmat3(unitAxis(0), unitAxis(1), {0.5, 0.1, 1}) * glm::inverse(worldFromGround_);

    for (const Node& node : scene.nodes) {
      const auto* ball = std::get_if<BallShape>(&node.shape);
      if (ball != nullptr && ball->opacity == 1 && !ball->detail) addBall(scene.worldFromNode(node));
    }
    for (const Line& line : scene.lines) {
      if (line.style == LineStyle::Tube && line.widthM > 0 && !line.editorOnly) addTube(line);
    }
    for (PlacedMesh& placed : meshesOf(scene)) {
      // The ground is a plane, so on hills or in a student's scene it is the floor only near the ball.
      if (placed.shape.fixture && (scene.floor.heightM || scene.keptInSight.radiusM > 0)) continue;
      for (const glm::dvec3& corner : placed.boxCorners()) include(seen(corner));
      meshes_.push_back(std::move(placed));
    }
    const glm::dvec2 target(seen(camera.target));
    low_ = glm::floor(glm::max(low_, target - kFloorFade * kTexelsPerDistance));
    high_ = glm::min(high_, target + kFloorFade * kTexelsPerDistance);
  }

  /// Draws into the bound framebuffer, from `cornerTexels`. Returns the ground that it covers, and its box.
  std::optional<std::pair<glm::dmat4, PixelBox>> draw(const Program& program, const VertexArray& outlines,
                                                      MeshPass& meshes,
                                                      const glm::ivec2& cornerTexels) const {
    const glm::dvec2 extent = high_ - low_;
    if (!(extent.x > 0 && extent.y > 0)) return std::nullopt;
    const double coarseness =
        std::max(1.0, std::max(extent.x, extent.y) / (kSideTexels - 2 * kMarginTexels - 1));
    const PixelBox box{cornerTexels, glm::ceil(extent / coarseness + 2 * kMarginTexels)};
    const glm::dvec2 half = glm::dvec2(box.size) * coarseness / 2.0;
    const glm::dvec3 centre(low_ - kMarginTexels * coarseness + half, 0);
    const glm::dmat3 clipFromSeen = scaledAxes(kNoRotation, 1.0 / glm::dvec3(half, kSoftHeightTexels));
    box.select();
    program.use();
    program.set("shadowFromMesh", clipFromSeen);
    program.set("origin", clipFromSeen * -centre);
    program.set("outlined", 1.0);
    outlines.setVertices(std::as_bytes(std::span(vertices_)), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    program.set("outlined", 0.0);
    for (const PlacedMesh& placed : meshes_) {
      program.set("shadowFromMesh", clipFromSeen * seenFromWorld_ * glm::dmat3(placed.worldFromMesh));
      program.set("origin", clipFromSeen * (seen(placed.worldFromMesh[3]) - centre));
      meshes.drawTriangles(placed.shape.mesh);
    }
    return std::pair(
        placedAt(worldFromGround_ * scaledAxes(kNoRotation, {half, 1}), originM_ + worldFromGround_ * centre),
        box);
  }

 private:
  [[nodiscard]] glm::dvec3 seen(const glm::dvec3& world) const { return seenFromWorld_ * (world - originM_); }

  void include(const glm::dvec2& point) {
    low_ = glm::min(low_, point);
    high_ = glm::max(high_, point);
  }

  /// A strip from `from` to `to`, widened by `axes[0]` and lengthened by `axes[1]`. If the two are one point,
  /// it is an ellipse. `fade` is the part of its half width that fades out.
  void addStrip(const glm::dvec3& from, const glm::dvec3& to, const glm::dmat2& axes, double fade) {
    for (const glm::dvec2 corner : {glm::dvec2(-1, -1), {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}}) {
      const glm::dvec3 position = (corner.y < 0 ? from : to) + glm::dvec3(axes * corner, 0);
      vertices_.push_back({position, glm::dvec3(corner.x, from == to ? corner.y : 0, fade)});
      if (position.z > -kMarginTexels) include(position);
    }
  }

  void addBall(const glm::dmat4& worldFromBall) {
    const glm::dvec3 centre = seen(worldFromBall[3]);
    const glm::dmat2 outline(lowerTriangularFactor(seenFromWorld_ * glm::dmat3(worldFromBall)));
    addStrip(centre, centre, outline, 0.12);
    // Little light of any kind reaches the ground right under a ball.
    const glm::dmat3 groundFromWorld = glm::inverse(worldFromGround_);
    const glm::dmat3 axes = groundFromWorld * glm::dmat3(worldFromBall);
    glm::dvec3 foot = groundFromWorld * (glm::dvec3(worldFromBall[3]) - originM_);
    foot.z = std::max(0.0, foot.z - glm::length(kUp * axes));
    addStrip(foot, foot, 1.1 * glm::dmat2(lowerTriangularFactor(axes)), 0.8);
  }

  void addTube(const Line& line) {
    // A little too wide, or the blur would leave nothing of a thin ring.
    const double radius = 0.7 + 0.5 * line.widthM / glm::length(worldFromGround_[0]);
    for (std::size_t i = line.points.size() > 1 ? 1 : 0; i < line.points.size(); ++i) {
      const glm::dvec3 from = seen(line.points[i == 0 ? 0 : i - 1]);
      const glm::dvec3 to = seen(line.points[i]);
      const glm::dvec2 step(to - from);
      const glm::dvec2 along = radius * (glm::length(step) > 0 ? glm::normalize(step) : glm::dvec2(0, 1));
      addStrip(from, to, {{along.y, -along.x}, from == to ? along : 0.2 * along}, 1 / radius);
    }
  }

  glm::dvec3 originM_;
  glm::dmat3 worldFromGround_{1};
  glm::dmat3 seenFromWorld_{1};
  std::vector<ShadowPass::Vertex> vertices_;
  std::vector<PlacedMesh> meshes_;
  glm::dvec2 low_{std::numeric_limits<double>::max()};
  glm::dvec2 high_{std::numeric_limits<double>::lowest()};
};

}  // namespace

std::vector<std::optional<ShadowPass::Patch>> ShadowPass::paint(std::span<const StagedPane> panes,
                                                                MeshPass& meshes) {
  const glm::ivec2 size(kSideTexels * std::max(1, static_cast<int>(panes.size())), kSideTexels);
  if (!targets_.empty() && targets_.front().sizePx() != size) targets_.clear();
  while (targets_.size() < 3) targets_.emplace_back(size.x, size.y, GL_LINEAR);
  const auto begin = [](const RenderTarget& target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
    clearAllTo(Rgba(0));
  };
  const auto textureFromQuad = [&](const PixelBox& box) {
    return rectFromQuad(glm::dvec2(box.corner) / glm::dvec2(size),
                        glm::dvec2(box.corner + box.size) / glm::dvec2(size));
  };

  begin(targets_[0]);
  glEnable(GL_BLEND);
  glBlendEquation(GL_MAX);
  std::vector<std::optional<Patch>> patches(panes.size());
  std::vector<PixelBox> boxes;
  for (std::size_t i = 0; i < panes.size(); ++i) {
    const auto drawn =
        Casters(panes[i]).draw(cast_, outlines_, meshes, {kSideTexels * static_cast<int>(i), 0});
    if (!drawn) continue;
    patches[i] = {drawn->first, textureFromQuad(drawn->second)};
    boxes.push_back(drawn->second);
  }
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_BLEND);

  glBindVertexArray(noVertices_.name());
  for (const std::size_t pass : {0U, 1U}) {
    begin(targets_[pass + 1]);
    glBindTexture(GL_TEXTURE_2D, targets_[pass].texture());
    for (const PixelBox& box : boxes) {
      box.select();
      blur_.use();
      blur_.set("texelStep", (pass == 0 ? glm::dvec2(1, 0) : glm::dvec2(0, 1)) / glm::dvec2(size));
      drawQuad(blur_, glm::dmat3(1), textureFromQuad(box));
    }
  }
  return patches;
}

}  // namespace ballrig
