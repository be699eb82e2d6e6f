#include "formats/meshes/obj.h"
#include "math/best_rotation.h"
#include "motion/deform/morphing.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

namespace {

/// Three for each triangle.
std::vector<Mesh::Vertex> verticesOf(const Scene& scene) {
  const Mesh& mesh = *std::get<MeshShape>(scene.nodes.at(1).shape).mesh;
  std::vector<Mesh::Vertex> vertices;
  for (const std::uint32_t corner : mesh.corners()) vertices.push_back(mesh.vertices()[corner]);
  return vertices;
}

double drawnVolume(const Take& take, double timeS, Side side) {
  const Scene scene = paneOf(take, timeS, side);
  const auto corners = verticesOf(scene);
  double sixfold = 0;
  for (std::size_t i = 0; i < corners.size(); i += 3)
    sixfold += glm::dot(corners[i].position, glm::cross(corners[i + 1].position, corners[i + 2].position));
  return sixfold / 6;
}

/// From the tube's axis, at its joint, while it is only twisted.
double drawnWaistM(const Take& take, double timeS, Side side) {
  const Scene scene = paneOf(take, timeS, side);
  double mostM = 0;
  for (const Mesh::Vertex& vertex : verticesOf(scene)) {
    if (std::abs(vertex.position.x) < 1e-4)
      mostM = std::max<double>(mostM, std::hypot(vertex.position.y, vertex.position.z - 1));
  }
  return mostM;
}

std::vector<Particle> particlesOf(const Take& take, double timeS, Side side) {
  return *std::get<ParticlesShape>(paneOf(take, timeS, side).nodes.at(1).shape).particles;
}

constexpr const char* kPyramid =
    "v 1 0 1\nv 1 0 -1\nv -1 0 -1\nv -1 0 1\nv 0 2 0\nf 4 3 2 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";

}  // namespace

TEST(Skin, TheDrawnWaistIsTheCosineOfHalfTheTwistOnTheLeftAndWholeOnTheRight) {
  const auto take = presetTake("candy-wrapper");
  const double restM = drawnWaistM(*take, 0, Side::Left);
  for (const double timeS : {1.0, 2.0, 3.0}) {
    const double fraction = std::cos(glm::radians(take->document().track("twist").valueAt(timeS).x) / 2);
    EXPECT_NEAR(drawnWaistM(*take, timeS, Side::Left) / restM, fraction, 1e-5);
    EXPECT_NEAR(drawnWaistM(*take, timeS, Side::Right) / restM, 1, 1e-5);
    EXPECT_NEAR(take->column("linear_thickness", timeS), fraction, 1e-9);
  }
}

TEST(Skin, ABendThinsTheLeftElbowAndBulgesTheRightOne) {
  const auto take = presetTake("thin-elbow");
  EXPECT_NEAR(take->column("linear_thickness", 2.5), 0.5, 1e-9);
  EXPECT_NEAR(take->column("dual_thickness", 2.5), 1, 1e-9);
  EXPECT_NEAR(take->column("rigid_thickness", 2.5), 1, 1e-9);
  EXPECT_GT(take->column("dual_bulge", 2.5), take->column("linear_bulge", 2.5) + 0.05);
}

TEST(Skin, WeightsInAFileAreNormalisedAndMayNotAllBeZero) {
  const auto thickness = [](const char* rows) {
    return presetTake("candy-wrapper", {{"tube_weights", rows}})->column("linear_volume", 3);
  };
  EXPECT_EQ(thickness(R"([{"vertex": 480, "first": 0.25}])"), thickness(R"([{"vertex": 480, "first": 1}])"));
  EXPECT_NE(thickness(R"([{"vertex": 480, "first": 1}])"), thickness("[]"));
  EXPECT_THAT(refusalOf([&] { thickness(R"([{"vertex": 480}])"); }), HasSubstr("480"));
}

TEST(Morph, HalfWayToAQuarterTurnKeepsHalfTheVolumeOnTheLeftAndAllOnTheRight) {
  const auto take = presetTake("turning-fish");
  const double whole = drawnVolume(*take, 0, Side::Left);
  EXPECT_GT(whole, 0);
  EXPECT_NEAR(drawnVolume(*take, 1.5, Side::Left) / whole, 0.5, 1e-5);
  EXPECT_NEAR(drawnVolume(*take, 1.5, Side::Right) / whole, 1, 1e-5);
  EXPECT_NEAR(take->column("linear_volume", 1.5), 0.5, 1e-9);
}

TEST(Morph, NormalsTurnWithTheShape) {
  const auto take = presetTake("turning-fish");
  const Scene before = paneOf(*take, 0, Side::Right);
  const Scene after = paneOf(*take, 1.5, Side::Right);
  for (std::size_t i = 0; i < verticesOf(before).size(); i += 37)
    EXPECT_TRUE(near(verticesOf(after)[i].normal,
                     glm::angleAxis(-kPi / 4, kUp) * glm::dvec3(verticesOf(before)[i].normal), 1e-4));
}

TEST(Morph, AnyRotationIsFoundAgainAndAFullWeightGivesTheTarget) {
  Random random(6);
  for (int trial = 0; trial < 50; ++trial) {
    const glm::dquat turn = trial == 0 ? glm::angleAxis(kPi, unitAxis(1)) : random.rotation();
    std::vector<glm::dvec3> base(12);
    std::ranges::generate(base, [&] { return random.vector(3); });
    std::vector<glm::dvec3> target = base;
    for (glm::dvec3& point : target) point = 2.0 * (turn * point);
    EXPECT_TRUE(sameRotation(bestRotation(base, target), turn, 1e-5));
    for (glm::dvec3& point : target) point += kUp;
    target[3] += random.vector(2);
    Morph morph(base);
    morph.addTarget(target);
    EXPECT_TRUE(near(morph.blended(std::array{1.0}, MorphRule::Turning)[3], target[3]));
  }
}

TEST(Morph, ObjFilesBlendAndAMismatchGivesBothCounts) {
  Scratch scratch;
  std::string taller = kPyramid;
  taller.replace(taller.find("0 2 0"), 5, "0 4 0");
  const std::string base = scratch.write("base.obj", kPyramid);
  const auto take =
      presetTake("turning-fish", {{"base", base}, {"target_1", scratch.write("tall.OBJ", taller)}});
  EXPECT_NEAR(take->column("turned_volume", 1.5), 1.5, 1e-9);
  EXPECT_THAT(refusalOf([&] {
                presetTake("turning-fish", {{"target_1", base}});
              }),
              testing::AllOf(HasSubstr("5 vertices"), HasSubstr("866")));
}

TEST(Obj, ACommentThatEndsInABackslashSwallowsNoVertex) {
  EXPECT_EQ(parseObj("# from C:\\models\\\r\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").positions.size(), 3);
}

TEST(Obj, TakesWhatExportersWriteAndNamesTheLineOfAFault) {
  const Polyhedron solid = parseObj(
      "\xEF\xBB\xBF# x\r\nmtllib none.mtl\r\no A\r\nv 0 0 0 1 0 0\r\nv 1 0 0\r\nv 1 2 0\r\nv\t0 2 3e0\r\nvt "
      "0 0\r\ns off\r\nf 1/1/1 2//1 \\\r\n -2 -1");
  EXPECT_EQ(solid.faces.size(), 2);
  EXPECT_EQ(solid.positions.at(3), glm::dvec3(0, -3, 2));
  for (const char* line : {"v 1 nan 0", "v 1 2", "f 1 2 9", "f 1 2", "f 0 1 2", "v 1e30 0 0"})
    EXPECT_THAT(refusalOf([&] { parseObj(std::string(kPyramid) + line + "\n"); }), HasSubstr("line 11"))
        << line;
  EXPECT_THAT(refusalOf([] { parseObj("solid ascii\n"); }), HasSubstr("no vertices"));
}

TEST(Particles, TheDrawnOnesAreOnTheirParabolasAtAnyFps) {
  for (const char* fps : {"7", "30", "240"}) {
    const auto take = presetTake("fountain", {{"fps", fps},
                                              {"cone", "0"},
                                              {"aim", "[0, 0, 0]"},
                                              {"speed", "7"},
                                              {"drag", "0"},
                                              {"speed_variation", "0"},
                                              {"rate", "100"}});
    const std::vector<Particle> particles = particlesOf(*take, 1, Side::Right);
    ASSERT_EQ(particles.size(), 100);
    for (std::size_t i = 0; i < particles.size(); ++i) {
      const double ageS = 1 - (static_cast<double>(i) + 0.5) / 100;
      EXPECT_TRUE(near(particles[i].position, {-1.5, 0, 0.3 + 7 * ageS - 4.905 * ageS * ageS}, 1e-6));
    }
  }
}

TEST(Particles, AHundredThousandLiveAndTooManyAreRefusedWithTheLimit) {
  EXPECT_NEAR(particlesOf(*presetTake("blizzard", {{"rate", "40000"}}), 4, Side::Right).size(), 100'000, 500);
  EXPECT_THAT(refusalOf([] { presetTake("blizzard", {{"rate", "1e6"}}); }), HasSubstr("250000"));
}

TEST(Ik, InItsPresetTheClampedArmIsThrownOffATargetThatTheConeAllows) {
  const auto snapshot = presetTake("clamp-jump")->at(3);
  EXPECT_GT(snapshot->numbers(Side::Left).at(0).values.at(0),
            snapshot->numbers(Side::Right).at(0).values.at(0) + 0.3);
  EXPECT_THAT(refusalOf([] {
                presetTake("ccd-follow", {{"solver", "analytic"}});
              }),
              HasSubstr("there are 4"));
}

}  // namespace ballrig
