#include "math/placement.h"
#include "scene/picking.h"
#include "scene/ribbons.h"
#include "scene/rings.h"
#include "support/checks.h"

namespace ballrig {

namespace {

const Rect kPane{{100, 50}, {500, 500}};

Scene ringsAt(const glm::dvec3& anglesDeg, RingRole role) {
  Scene scene;
  addRings(scene, {{kUp, 1}, EulerOrder::named("XYZ"), glm::radians(anglesDeg), role}, {});
  return scene;
}

bool warns(const Scene& scene) {
  return scene.notes.at(0).warning || std::ranges::any_of(scene.lines, [](const Line& line) {
           return glm::vec3(line.colour.onDark) == glm::vec3(palette::kWarningFill.onDark);
         });
}

}  // namespace

TEST(Camera, ARayThroughAPointsPixelPassesThroughIt) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Camera camera{random.vector(1e6), random.between(-3, 3), random.between(0.1, 1.5), 20};
    const Projection projection(camera, kPane, 500);
    const glm::dvec3 point = camera.target + random.vector(5);
    const Ray ray = projection.rayThrough(projection.toPixel(point).value());
    EXPECT_TRUE(near(ray.at(glm::distance(ray.origin, point)), point, 1e-7));
  }
}

TEST(Camera, AnOutlinesBoundsAreThoseOfPointsAllOverIt) {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const Camera camera{random.vector(1e6), random.between(-3, 3), random.between(0.1, 1.5), 20};
    const Projection projection(camera, kPane, 500);
    const glm::dvec3 semiAxesM(random.between(0.2, 2), random.between(0.2, 2), round % 2);
    const glm::dmat4 worldFromBall =
        placedAt(scaledAxes(random.rotation(), semiAxesM), camera.target + random.vector(2));
    glm::dvec2 lowPx = kPane.max();
    glm::dvec2 highPx = kPane.min;
    for (int point = 0; point < 5000; ++point) {
      const glm::dvec2 pixel =
          projection.toPixel(worldFromBall * glm::dvec4(random.rotation() * kUp, 1)).value();
      lowPx = glm::min(lowPx, pixel);
      highPx = glm::max(highPx, pixel);
    }
    const Rect bounds = projection.outlineBoundsOf(worldFromBall);
    EXPECT_LT(glm::distance(bounds.min, lowPx - 2.0), 0.5) << round;
    EXPECT_LT(glm::distance(bounds.max(), highPx + 2.0), 0.5) << round;
  }
}

TEST(Camera, FramingShowsEverythingAndWastesLittle) {
  Random random(2);
  for (const double reachM : {0.01, 3.0, 1e6}) {
    std::vector<Sphere> spheres(20);
    for (Sphere& sphere : spheres) sphere = {random.level(reachM), reachM / 1000};
    const Projection projection(Camera().framing(spheres), kPane, 500);
    double widestPx = 0;
    for (const Sphere& sphere : spheres) {
      const glm::dvec2 pixel = projection.toPixel(sphere.centre).value();
      EXPECT_TRUE(kPane.contains(pixel));
      widestPx = std::max(widestPx, glm::distance(pixel, kPane.centre()));
    }
    EXPECT_GT(widestPx, 180);
  }
}

TEST(Camera, SomethingTallStaysInViewThroughAWholeOrbit) {
  const std::vector<Sphere> column{{{3, 1, 0}, 0.1}, {{3, 1, 5}, 0.1}};
  for (const double pitchDeg : {5.0, 11.0, 20.0, 34.0, 60.0}) {
    Camera camera = Camera{.pitchRad = glm::radians(pitchDeg)}.framing(column);
    for (int drag = 0; drag < 22; ++drag) {
      camera = camera.orbited({50, 0});
      const glm::dvec2 pixel = Projection(camera, kPane, 500).toPixel({3, 1, 2.5}).value();
      EXPECT_LT(glm::distance(pixel, kPane.centre()), 150) << pitchDeg;
    }
  }
}

TEST(Picking, AboveTheHorizonADragStopsAtItsReach) {
  EXPECT_TRUE(near(pointOnLevel({{0, 0, 5}, glm::normalize(glm::dvec3(0, 1, 0.2))}, 1, 50), {0, 50, 1}));
  EXPECT_TRUE(near(pointOnLevel({{0, 0, 5}, {0, 1, 0}}, 1, 50), {0, 50, 1}));
}

TEST(Picking, ABallTakesTheClickFromAKeyThatItCovers) {
  const Projection projection({}, kPane, 500);
  const std::vector<Handle> handles{{"position", std::nullopt, {kUp, 1}},
                                    {"position", 0.0, {{0, 0, 0}, 0}},
                                    {"position", 1.0, {{3, 0, 0}, 0}}};
  const auto keyAt = [&](const glm::dvec3& point) {
    return pick(handles, projection, projection.toPixel(point).value() + 2.0, 9).value().handle.keyTimeS;
  };
  EXPECT_EQ(keyAt({0, 0, 0}), std::nullopt);
  EXPECT_EQ(keyAt({3, 0, 0}), 1.0);
  EXPECT_FALSE(pick(handles, projection, kPane.min, 9));
}

TEST(Rings, NestAndTheOuterTwoLieInOnePlaneAtALock) {
  std::vector<glm::dvec3> normals;
  std::vector<double> radiiM;
  for (const Line& line : ringsAt({25, 90, 40}, RingRole::Reporting).lines) {
    if (line.points.size() < 6) continue;
    normals.push_back(glm::normalize(glm::cross(line.points[0] - kUp, line.points[5] - kUp)));
    radiiM.push_back(glm::distance(line.points[0], kUp));
  }
  ASSERT_EQ(normals.size(), 3U);
  const glm::dvec3 turnedX(std::cos(glm::radians(40.0)), std::sin(glm::radians(40.0)), 0);
  EXPECT_NEAR(std::abs(glm::dot(normals[0], turnedX)), 1, 1e-9);
  EXPECT_NEAR(std::abs(glm::dot(normals[1], turnedX)), 1, 1e-9);
  EXPECT_NEAR(normals[2].z, 0, 1e-9) << "the inner ring turns about the vertical too";
  EXPECT_TRUE(radiiM[0] > radiiM[1] && radiiM[1] > radiiM[2] && radiiM[2] > 1);
}

TEST(Rings, EachOnesBearingsSitOnTheNextOneOut) {
  for (const std::string& order : eulerOrderNames()) {
    const auto hoops =
        hoopsOf({{kUp, 1}, EulerOrder::named(order), {0.4, -1.1, 2}, RingRole::Driving}, 1.5, 0.2);
    for (const std::size_t i : {1U, 2U})
      EXPECT_TRUE(near(hoops.at(i).axis * (hoops.at(i).radiusM + hoops.at(i).gapM),
                       hoops.at(i - 1).spoke * hoops.at(i - 1).radiusM))
          << order;
  }
}

TEST(Rings, OnlyDrivingOnesWarn) {
  EXPECT_TRUE(warns(ringsAt({0, 85, 0}, RingRole::Driving)));
  EXPECT_FALSE(warns(ringsAt({85, 45, 85}, RingRole::Driving)));
  EXPECT_FALSE(warns(ringsAt({0, 90, 0}, RingRole::Reporting)));
}

TEST(Ribbons, ALineThatPassesBehindTheCameraIsCutToThePane) {
  const Camera camera;
  const std::vector<Line> lines{{{{0, 0, 0}, {0, 0, 0}, {1e6, -1e6, 0}, camera.eye(), {0, 0, 0}}}};
  const auto vertices = buildRibbons(lines, Projection(camera, kPane, 500), 1, Theme::Dark);
  EXPECT_FALSE(vertices.empty());
  for (const RibbonVertex& vertex : vertices)
    EXPECT_TRUE((Rect{{-20, -20}, {540, 540}}.contains(glm::vec2(vertex.position))));
}

}  // namespace ballrig
