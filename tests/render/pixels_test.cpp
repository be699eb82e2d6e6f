#include "support/pixels.h"

#include "app/headless_context.h"
#include "app/picture_renderer.h"
#include "math/placement.h"
#include "render/render_target.h"
#include "render/renderer.h"
#include "scene/figures.h"
#include "scene/models.h"
#include "scene/picking.h"
#include "scene/rings.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

class Pixels : public testing::Test {
 protected:
  /// Green, but for a red cap round +Z and a blue one round +X.
  static std::shared_ptr<const Image> markedTexture() {
    Image image = Image::blank(128, 64);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        const std::size_t side = std::abs(x - 63.5) < 8 && std::abs(y - 31.5) < 8 ? 2 : 1;
        image.rgba[image.offsetOf(x, y) + (y < 8 ? 0 : side)] = image.rgba[image.offsetOf(x, y) + 3] = 255;
      }
    }
    return std::make_shared<const Image>(image);
  }

  static Scene ballAt(const glm::dvec3& centre, double radiusM, const glm::dquat& turn) {
    glm::dmat4 placement(glm::mat3_cast(turn) * radiusM);
    placement[3] = glm::dvec4(centre, 1);
    return {.nodes = {{"Floor"}, {"Ball", 0, placement, BallShape{markedTexture()}}}};
  }

  [[nodiscard]] Image drawn(const Scene& scene, const Camera& camera, int density = 1) const {
    const glm::ivec2 size = glm::ivec2(pane.size) * density;
    const RenderTarget target(size.x, size.y);
    Renderer().draw({.area = pane, .panes = {{Projection(camera, pane, 600), scene}}},
                    {size, static_cast<double>(density)});
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    return target.read();
  }

  /// How much darker the floor at `point` is with the scene on it: 0 to 1.
  [[nodiscard]] auto shadeOf(const Scene& scene, const Camera& camera) const {
    return [with = drawn(scene, camera), without = drawn({.nodes = {{"Floor"}}}, camera),
            projection = Projection(camera, pane, 600)](const glm::dvec3& point) {
      const glm::dvec2 pixel = projection.toPixel(point).value();
      return 1 - static_cast<double>(pixelAt(with, pixel).g) / pixelAt(without, pixel).g;
    };
  }

  /// A square that faces -Y, turned a little about Y so that its edges cross the rows of pixels slowly.
  static Node tiltedSquare(const glm::dvec3& centre, double halfM, const Rgba& colour) {
    std::vector<Triangle> square;
    addQuad(square, {{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}}}, colour);
    return {"Square",
            {},
            placedAt(halfM * glm::mat3_cast(glm::angleAxis(0.05, unitAxis(1))), centre),
            MeshShape{std::make_shared<const Mesh>(square)}};
  }

  /// The furthest that an edge strays from `rowAt`, in pixels, going by how much of `channel` each column
  /// has. An edge with no intermediate pixels strays by half a pixel.
  static double raggednessPx(const Image& image, int channel, const glm::ivec2& columns, const auto& rowAt) {
    double worstPx = 0;
    for (int x = columns[0]; x < columns[1]; ++x) {
      const double expected = rowAt(x + 0.5);
      const auto valueAt = [&](double y) { return static_cast<double>(pixelAt(image, {x, y})[channel]); };
      const double top = std::floor(expected) - 2;
      double found = top;
      for (int y = 0; y < 5; ++y)
        found += (valueAt(top + y) - valueAt(top + 4)) / (valueAt(top) - valueAt(top + 4));
      worstPx = std::max(worstPx, std::abs(found - expected));
    }
    return worstPx;
  }

  const HeadlessContext context;
  const Rect pane{{0, 0}, {800, 600}};
  const Rect everywhere{{0, 0}, {1e4, 1e4}};
};

TEST_F(Pixels, ABallIsADiscOfTheSizeThatPerspectiveGives) {
  // The caps face away, so all that shows is green.
  const Camera camera{kUp, 0, 0.1, 10};
  const Patch disc = patchOf(
      drawn(ballAt(kUp, 1, glm::angleAxis(-kQuarter, unitAxis(0)) * glm::angleAxis(-0.6, unitAxis(1))),
            camera),
      1, pane);
  const double radiusPx = Projection(camera, pane, 600).focalPx() / std::sqrt(10.0 * 10 - 1);
  EXPECT_NEAR(std::sqrt(disc.areaPx / kPi), radiusPx, 1);
  EXPECT_LT(glm::distance(disc.centre, pane.centre()), 0.7);
}

TEST_F(Pixels, AHoleIsCutInAWallThatHidesWhatIsKeptInSight) {
  const Camera camera{kUp, 0, 0.1, 10};
  Scene scene = ballAt(kUp, 1, glm::angleAxis(-kQuarter, unitAxis(0)) * glm::angleAxis(-0.6, unitAxis(1)));
  const double openPx = patchOf(drawn(scene, camera), 1, pane).areaPx;
  std::vector<Triangle> wall;
  addQuad(wall, {{{-9, -3, 0}, {9, -3, 0}, {9, -3, 9}, {-9, -3, 9}}}, rgba(0x808080));
  scene.nodes.push_back({"Wall", 0, glm::dmat4(1), MeshShape{std::make_shared<const Mesh>(wall), true}});
  EXPECT_LT(patchOf(drawn(scene, camera), 1, pane).areaPx, 1);
  scene.keptInSight = {kUp, 1.5};
  EXPECT_NEAR(patchOf(drawn(scene, camera), 1, pane).areaPx / openPx, 1, 0.01);
}

TEST_F(Pixels, SkidMarksDarkenTheFloorBehindASlippingBallOnly) {
  const auto take = presetTake("diagonal");
  const Camera camera = take->info().firstCamera.framing(take->extent({}));
  const auto shadeBehind = [&](Side side) {
    return shadeOf({.nodes = {{"Floor"}}, .decals = paneOf(*take, 4, side).decals}, camera)({1.55, 1.45, 0});
  };
  EXPECT_GT(shadeBehind(Side::Left), 0.3);
  EXPECT_EQ(shadeBehind(Side::Right), 0);
}

TEST_F(Pixels, ASkidIsDarkAndNarrowerThanTheBall) {
  const auto take = presetTake(
      "diagonal",
      {{"position", R"([{"t": 0, "value": [0, 0]}, {"t": 2, "value": [6, 0]}])"}, {"expression_y", "0"}});
  const Camera above{{3, 0, 0}, 0, kQuarter, 20};
  const auto shade = shadeOf({.nodes = {{"Floor"}}, .decals = paneOf(*take, 2, Side::Left).decals}, above);
  double darkM = 0;
  for (int step = -150; step < 150; ++step) darkM += shade({3, 0.01 * step, 0}) > 0.5 ? 0.01 : 0;
  EXPECT_GT(darkM, 0.25);
  EXPECT_LT(darkM, 0.7) << "the ball is 2 m across";
}

TEST_F(Pixels, AMeshsEdgeIsSmoothOverTheBackgroundAndOverALine) {
  const Camera camera{kUp, 0, 0, 10};
  const Projection projection(camera, pane, 600);
  Scene scene{.nodes = {tiltedSquare(kUp, 1, rgba(0xFF0000))}};
  const auto cornerPx = [&](double x) {
    return projection.toPixel(scene.nodes[0].parentFromNode * glm::dvec4(x, 0, 1, 1)).value();
  };
  const glm::dvec2 left = cornerPx(-1);
  const glm::dvec2 right = cornerPx(1);
  const auto rowAt = [&](double x) { return glm::mix(left.y, right.y, (x - left.x) / (right.x - left.x)); };
  EXPECT_LT(raggednessPx(drawn(scene, camera), 0, {350, 450}, rowAt), 0.25);
  scene.lines.push_back({{{-2, 1, 2.1}, {2, 1, 2.1}}, rgb(0x00FF00, 0x00FF00), 60});
  EXPECT_LT(raggednessPx(drawn(scene, camera), 1, {350, 450}, rowAt), 0.25);
}

TEST_F(Pixels, ABallsEdgeIsSmoothOverALineAndOverAMesh) {
  const Camera camera{kUp, 0, 0, 10};
  const double radiusPx = Projection(camera, pane, 600).focalPx() / std::sqrt(10.0 * 10 - 1);
  const auto rowAt = [&](double x) { return 300 + std::sqrt(radiusPx * radiusPx - (x - 400) * (x - 400)); };
  Scene scene = ballAt(kUp, 1, kNoRotation);
  scene.lines.push_back({{{-2, 2, -0.2}, {2, 2, -0.2}}, rgb(0xFF0000, 0xFF0000), 60});
  EXPECT_LT(raggednessPx(drawn(scene, camera), 0, {370, 430}, rowAt), 0.3);
  scene.lines.clear();
  scene.nodes.push_back(tiltedSquare({0, 2, 1}, 2, rgba(0xFF0000)));
  EXPECT_LT(raggednessPx(drawn(scene, camera), 0, {370, 430}, rowAt), 0.3);
}

TEST_F(Pixels, AMeshLargerThanATileIsDrawnWhole) {
  const Camera camera{kUp, 0, 0, 10};
  const Patch red =
      patchOf(drawn({.nodes = {tiltedSquare(kUp, 2, rgba(0xFF0000))}}, camera, 3), 0, everywhere);
  const double sidePx = 3 * 4 / Projection(camera, pane, 600).pixelM(kUp);
  ASSERT_GT(sidePx, 1100);
  EXPECT_NEAR(std::sqrt(red.areaPx), sidePx, 1);
  EXPECT_LT(glm::distance(red.centre, 3.0 * pane.centre()), 1);
}

// The light is half as far to the left as it is high, and a tenth as far towards the eye.
constexpr glm::dvec3 kShadowPerHeight(0.5, 0.1, 0);

TEST_F(Pixels, ARingsShadowIsSoftAndHasAHole) {
  const Camera camera{kUp, 0, 0.5, 14};
  const auto shade =
      shadeOf({.nodes = {{"Floor"}},
               .lines = {tube(circle(2.0 * kUp, unitAxis(0), unitAxis(1)), palette::kOther, 0.15)}},
              camera);
  const glm::dvec3 centre = 2.0 * kShadowPerHeight;
  EXPECT_NEAR(shade(centre), 0, 0.01);
  for (const glm::dvec3& way : {unitAxis(0), -unitAxis(0), -unitAxis(1)}) {
    const double darkest = shade(centre + way);
    EXPECT_GT(darkest, 0.15);
    EXPECT_NEAR(shade(centre + 1.12 * way) / darkest, 0.5, 0.3);
    EXPECT_NEAR(shade(centre + 1.5 * way), 0, 0.01);
  }
}

TEST_F(Pixels, TheAeroplanesShadowHasItsWingsAndTurnsWithIt) {
  for (const double yawRad : {0.0, 1.0, 2.5}) {
    const glm::dmat3 axes = glm::mat3_cast(glm::angleAxis(yawRad, kUp));
    const auto shade =
        shadeOf({.nodes = {{"Floor"}, {"Aeroplane", 0, placedAt(axes, 2.0 * kUp), MeshShape{aeroplane()}}}},
                {kUp, 0, 0.5, 10});
    const auto under = [&](double x, double y) {
      return shade(2.0 * kShadowPerHeight + axes * glm::dvec3(x, y, 0));
    };
    for (const double side : {-1.0, 1.0}) {
      EXPECT_GT(under(0, 0.6 * side), 0.2);
      EXPECT_NEAR(under(0.55, 0.55 * side), 0, 0.01);
    }
    EXPECT_GT(under(0.6, 0), 0.2);
  }
}

TEST_F(Pixels, TheBallShowsThroughARingInFrontOfIt) {
  const Camera camera{kUp, 0, 0, 10};
  Scene scene = ballAt(kUp, 1, kNoRotation);
  const int bare = pixelAt(drawn(scene, camera), pane.centre()).g;
  addHoop(scene, {0, kUp, kUp, unitAxis(1), 1.5, 0.2}, rgb(0xFF0000, 0xFF0000), 0.1);
  const glm::ivec3 crossed = pixelAt(drawn(scene, camera), pane.centre());
  EXPECT_GT(crossed.g, bare / 3);
  EXPECT_GT(crossed.r, 100);
}

TEST_F(Pixels, AFloorLooksTheSameWhateverWasDrawnBeforeIt) {
  const glm::ivec2 sizePx(pane.size);
  Renderer renderer;
  const auto expectAsIfFirst = [&](const char* preset, double yawRad) {
    const auto take = presetTake(preset);
    Camera camera = take->info().firstCamera.framing(take->extent({}));
    camera.yawRad += yawRad;
    const Scene scene = take->at(1)->draw(Side::Left, {.camera = camera}, {});
    const Image first = drawn(scene, camera);
    const RenderTarget target(sizePx.x, sizePx.y);
    renderer.draw({.area = pane, .panes = {{Projection(camera, pane, 600), scene}}}, {sizePx, 1});
    EXPECT_TRUE(target.read().rgba == first.rgba) << preset << " at " << yawRad;
  };
  for (const char* preset : {"diagonal", "bowl", "diagonal"}) {
    for (const double yawRad : {0.0, 0.0, 0.3}) expectAsIfFirst(preset, yawRad);
  }
}

TEST_F(Pixels, AWindowThatTheDriverHasMadeMultisampledGetsTheSamePicture) {
  const Camera camera{kUp};
  const Scene scene = ballAt(kUp, 1, kNoRotation);
  const glm::ivec2 sizePx(pane.size);
  const GlObject window = makeFramebuffer();
  glBindFramebuffer(GL_FRAMEBUFFER, window.name());
  const auto attach = [&](GLenum format, GLenum attachment) {
    GlObject samples = makeRenderbuffer();
    glBindRenderbuffer(GL_RENDERBUFFER, samples.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, sizePx.x, sizePx.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, samples.name());
    return samples;
  };
  const GlObject colour = attach(GL_RGBA8, GL_COLOR_ATTACHMENT0);
  const GlObject depth = attach(GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  Renderer().draw({.area = pane, .panes = {{Projection(camera, pane, 600), scene}}}, {sizePx, 1});

  const RenderTarget resolved(sizePx.x, sizePx.y);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, window.name());
  glBlitFramebuffer(0, 0, sizePx.x, sizePx.y, 0, 0, sizePx.x, sizePx.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  const Image actual = resolved.read();
  const Image expected = drawn(scene, camera);
  int worst = 0;
  for (std::size_t i = 0; i < actual.rgba.size(); ++i)
    worst = std::max(worst, std::abs(actual.rgba[i] - expected.rgba[i]));
  EXPECT_LE(worst, 2);
}

TEST_F(Pixels, TheTextureTurnsWithTheQuaternion) {
  Random random(1);
  const Camera camera{kUp};
  const Projection projection(camera, pane, 600);
  int seen = 0;
  for (int round = 0; round < 12; ++round) {
    const glm::dquat turn = random.rotation();
    const Image image = drawn(ballAt(kUp, 1, turn), camera);
    for (const int channel : {0, 2}) {
      const glm::dvec3 mark = turn * unitAxis(2 - channel);
      if (glm::dot(mark, camera.worldFromView()[2]) > -0.3) continue;
      const glm::ivec3 colour = pixelAt(image, projection.toPixel(kUp + mark).value());
      EXPECT_GT(colour[channel], colour[1] + 50);
      ++seen;
    }
  }
  EXPECT_GT(seen, 3);
}

TEST_F(Pixels, ATinyBallFarFromTheOriginLooksLikeAnyOther) {
  const auto disc = [&](const glm::dvec3& foot, double radiusM) {
    return patchOf(drawn(ballAt(foot + radiusM * kUp, radiusM, kNoRotation),
                         Camera().closeTo({foot + radiusM * kUp, radiusM})),
                   1, pane);
  };
  const Patch usual = disc({0, 0, 0}, 1);
  const Patch tiny = disc({1e6, -1e6, 0}, 0.001);
  EXPECT_NEAR(tiny.areaPx, usual.areaPx, 20);
  EXPECT_LT(glm::distance(tiny.centre, usual.centre), 0.1);
}

TEST_F(Pixels, ABallHidesALineBehindItButNotOneInFrontOrOnTop) {
  const Camera camera{kUp, 0, 0.1, 10};
  const auto shows = [&](double depthM, LineStyle style) {
    Scene scene = ballAt(kUp, 1, kNoRotation);
    const glm::dvec3 middle = kUp + depthM * camera.worldFromView()[2];
    scene.lines.push_back({{middle - unitAxis(0), middle + unitAxis(0)}, rgb(0xFF0000, 0xFF0000), 6, style});
    return pixelAt(drawn(scene, camera), pane.centre()).r > 200;
  };
  EXPECT_TRUE(shows(-1.1, LineStyle::Tube));
  EXPECT_FALSE(shows(-0.9, LineStyle::Tube));
  EXPECT_TRUE(shows(2, LineStyle::OnTop));
}

TEST_F(Pixels, OnADenseScreenTheCursorPicksWhatIsDrawnUnderIt) {
  const Camera camera{kUp};
  Scene scene{.lines = {{{kUp}, rgb(0xFF0000, 0xFF0000), 20}}, .handles = {{"position", 0.0, {kUp, 0.01}}}};
  const Patch dot = patchOf(drawn(scene, camera, 2), 0, everywhere);
  EXPECT_LT(glm::distance(dot.centre, {800, 600}), 0.5);
  EXPECT_NEAR(dot.areaPx, kPi * 20 * 20, 60);
  EXPECT_TRUE(pick(scene.handles, Projection(camera, pane, 600), {400, 300}, 0));
}

TEST_F(Pixels, OnADenseScreenTheAeroplanesNoseIsWhereThePointerFindsIt) {
  const Camera camera{2.0 * kUp, 0.3, 0.4, 8};
  glm::dmat4 placement(glm::mat3_cast(glm::angleAxis(-0.5, kUp)));
  placement[3] = glm::dvec4(2.0 * kUp, 1);
  const Scene scene{.nodes = {{"Floor"}, {"Aeroplane", 0, placement, MeshShape{aeroplane()}}}};
  const glm::dvec2 nose = Projection(camera, pane, 600).toPixel(placement * glm::dvec4(0.8, 0, 0, 1)).value();
  for (const int density : {1, 2}) {
    const double times = density;
    const Patch red =
        patchOf(drawn(scene, camera, density), 0, {(nose - 40.0) * times, glm::dvec2(80 * times)});
    EXPECT_LT(glm::distance(red.centre / times, nose), 8);
    EXPECT_GT(red.areaPx / (times * times), 700);
  }
}

TEST_F(Pixels, EachParticleIsDrawnWhereItIsInItsOwnColourAndSize) {
  const Camera camera{kUp, 0, 0.1, 10};
  const Projection projection(camera, pane, 600);
  const glm::dvec3 right = camera.worldFromView()[0];
  constexpr float kRadiusM = 0.05F;
  const auto particles = std::make_shared<const std::vector<Particle>>(std::vector<Particle>{
      {kUp - right, kRadiusM, kUp, {255, 0, 0, 255}}, {kUp + right, kRadiusM, -kUp, {0, 255, 0, 255}}});
  const auto patches = [&](ParticleStyle style) {
    const Image image = drawn(
        {.nodes = {{"Floor"}, {"Particles", 0, glm::dmat4(1), ParticlesShape{particles, style}}}}, camera);
    return std::pair(patchOf(image, 0, pane), patchOf(image, 1, pane));
  };
  const glm::dvec2 redPx = projection.toPixel(kUp - right).value();
  const glm::dvec2 greenPx = projection.toPixel(kUp + right).value();
  const auto [redDisc, greenDisc] = patches(ParticleStyle::Point);
  EXPECT_LT(glm::distance(redDisc.centre, redPx), 0.7);
  EXPECT_LT(glm::distance(greenDisc.centre, greenPx), 0.7);
  EXPECT_NEAR(std::sqrt(redDisc.areaPx / kPi), kRadiusM / projection.pixelM(kUp), 0.7);

  // The red one's tail is above it, and the green one's below.
  const auto [redStreak, greenStreak] = patches(ParticleStyle::Streak);
  EXPECT_NEAR(redStreak.centre.x, redPx.x, 1);
  EXPECT_NEAR(greenStreak.centre.x, greenPx.x, 1);
  EXPECT_LT(redStreak.centre.y, redPx.y - 5);
  EXPECT_GT(greenStreak.centre.y, greenPx.y + 5);
}

TEST_F(Pixels, APictureLiesOnTheFloorWithItsTopTowardsY) {
  const Camera above{glm::dvec3(0), 0, kQuarter, 10};
  const Projection projection(above, pane, 600);
  const Image image =
      drawn({.nodes = {{"Floor"}, {"Picture", 0, glm::dmat4(1), PictureShape{markedTexture()}}}}, above);
  EXPECT_LT(glm::distance(patchOf(image, 0, pane).centre, projection.toPixel({0, 0.875, 0}).value()), 1);
  EXPECT_NEAR(patchOf(image, 0, pane).areaPx * std::pow(projection.pixelM(glm::dvec3(0)), 2), 0.5, 0.04);
}

}  // namespace ballrig
