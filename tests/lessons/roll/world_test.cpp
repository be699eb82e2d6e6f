#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/scratch.h"
#include "support/takes.h"

namespace ballrig {

TEST(World, EveryPresetHasTheSamePoseAtAnyFrameRate) {
  for (const PresetGroup& group : lessons().front()->presetGroups) {
    for (const std::string& name : group.presets) {
      const auto slow = presetTake(name, {{"fps", "7"}});
      const auto fast = presetTake(name, {{"fps", "50"}});
      for (const char* column : {"x", "y", "z", "error_deg"})
        EXPECT_NEAR(slow->column(column, 1.9), fast->column(column, 1.9), 1e-6) << name << ' ' << column;
    }
  }
}

TEST(World, TheBallIsTheFloorsChild) {
  const auto take =
      presetTake("one-axis",
                 {{"plane_position", "[0, 0, 5]"}, {"plane_rotation", "[90, 0, 0]"}, {"position", "[2, 3]"}});
  EXPECT_TRUE(near({take->column("x", 0), take->column("y", 0), take->column("z", 0)}, {2, -1, 8}));
  EXPECT_NEAR(take->column("qx", 0), std::sqrt(0.5), 1e-12);
  const Scene pane = paneOf(*take, 0, Side::Left);
  EXPECT_TRUE(near(pane.handles.front().bounds.centre, {2, -1, 8}));
  EXPECT_TRUE(near(pane.worldFromNode(pane.nodes.back())[3], {2, -1, 8}));
}

TEST(World, EachBallRestsAtItsOwnHeight) {
  const auto take = presetTake(
      "ellipsoid", {{"radius", "1"}, {"shape", "[2, 1, 0.5]"}, {"expression_y", "pi/2"}, {"surface", "3"}});
  EXPECT_NEAR(dynamic_cast<const RigidTake&>(*take).nodesAt(0, Side::Left).back().parentFromNode[3].z, 5,
              1e-9);
  EXPECT_NEAR(take->column("z", 0), 3.5, 1e-9);
}

TEST(World, OnASlopeTheExpressionsTurnTooLittle) {
  const auto take = presetTake(
      "one-axis",
      {{"surface", "0.75*x"},
       {"position", R"([{"t": 0, "value": [0, 0], "interp": "linear"}, {"t": 2, "value": [2, 0]}])"}});
  EXPECT_NEAR(take->column("euler_slip", 1), 0.25, 1e-6);
}

TEST(World, AFreeBallMustBeRoundButMayBeScaled) {
  EXPECT_THAT(refusalOf([] {
                presetTake("bowl", {{"shape", "[1, 1, 2]"}});
              }),
              HasSubstr("shape: A free ball must be a sphere"));
  EXPECT_NEAR(presetTake("bowl", {{"shape", "[2, 2, 2]"}, {"radius", "0.3"}})->column("qx", 3),
              presetTake("bowl")->column("qx", 3), 1e-6);
}

TEST(World, ThePanesExplainTheDrivers) {
  const auto words = [](const char* preset, Side side) {
    return wordsOf(paneOf(*presetTake(preset), 1, side));
  };
  EXPECT_THAT(
      words("three-dampings", Side::Right),
      testing::AllOf(HasSubstr("0.20, under-damped"), HasSubstr("2.14"), HasSubstr("1.0"), HasSubstr("3.0")));
  EXPECT_THAT(wordsOf(paneOf(*presetTake("stiff-spring"), 1, Side::Left, {"shortcut"})),
              HasSubstr("blows up above 240"));
  EXPECT_THAT(wordsOf(paneOf(*presetTake("target-behind"), 1, Side::Left, {"blend"})),
              HasSubstr("never turns"));
}

TEST(World, AHeadOnElasticBounceLabelsBothOfItsVelocities) {
  const auto take =
      presetTake("one-bounce", {{"start", "[0, 0]"},
                                {"velocity", "[2, 0]"},
                                {"drag", "0"},
                                {"walls", R"([{"from": [3, -5], "to": [3, 5], "bounce": 1}])"}});
  EXPECT_THAT(wordsOf(paneOf(*take, 1, Side::Right, {"bounce"})),
              testing::AllOf(HasSubstr("before: "), HasSubstr("after: ")));
}

TEST(World, TheBouncesMatricesTakeOneVelocityToTheOther) {
  const auto take = presetTake("one-bounce");
  const auto velocityAt = [&](double timeS) {
    return glm::dvec3(take->column("vx", timeS), take->column("vy", timeS), 0);
  };
  const std::vector<MatrixTerm> terms =
      take->at(0)->part<WithFormula>()->formula({.overlays = {{"bounce", true}}});
  ASSERT_EQ(terms.size(), 4U);
  EXPECT_TRUE(near(terms[0].matrix * terms[1].matrix * terms[2].matrix * velocityAt(0), velocityAt(3)));
}

TEST(World, BadWallsAreNamed) {
  const auto refusal = [](const char* walls) {
    return refusalOf([&] { presetTake("billiards", {{"walls", walls}}); });
  };
  EXPECT_THAT(refusal(R"([{"from": [0, 9], "to": [1, 9], "bounce": 1.2}])"), HasSubstr("walls[0].bounce"));
  EXPECT_THAT(refusal(R"([{"from": [0, 9], "too": [1, 9]}])"), HasSubstr("nearest one is \"to\""));
  EXPECT_THAT(refusal(R"({"from": [0, 9], "to": [1, 9]})"), HasSubstr("walls: A list"));
  EXPECT_THAT(refusal(R"([{"from": [0, 9], "to": [1, 9]}, {"from": [0, 9], "to": [1]}])"),
              HasSubstr("walls[1].to"));
  EXPECT_THAT(refusal(R"([{"from": [0, 1e9], "to": [1, 9]}])"), HasSubstr("walls[0].from.y"));
  EXPECT_THAT(refusal(R"([{"from": [0, 9]}])"), HasSubstr("\"to\" is missing"));
  EXPECT_THAT(refusalOf([] { presetTake("bowl", {{"omega", "[1, 2, 3]"}}); }), HasSubstr("lesson spin"));
}

TEST(World, TheFirstVersionOfItsKeysStillOpensWhole) {
  const auto opened = [](const std::string& name) {
    return sourceOf(readFile(BALLRIG_SOURCE_DIR "/tests/formats/version_1_" + name + ".json"));
  };
  const Source world = opened("world");
  const Document& document = world.take->document();
  EXPECT_EQ(document.table("walls"), (Table{3, -2, 3, 2, 0.5, -3, -2, -3, 2, 0.8}));
  EXPECT_EQ(document.text("driver") + document.text("surface") + world.view.plot, "spring0.1*xheight");
  EXPECT_EQ(document.point("start") + document.point("velocity") + document.track("shape").valueAt(0) +
                document.track("plane_position").valueAt(0) + document.track("plane_rotation").valueAt(2),
            glm::dvec3(3.5, 13, 4));
  double sum = 0;
  for (const char* key : {"mass", "stiffness", "damping", "speed", "inertia", "gravity", "drag"})
    sum += document.number(key);
  EXPECT_EQ(sum, 43.25);
  EXPECT_TRUE(document.isOn("compare_damping"));

  const Document spin = opened("spin").take->document();
  EXPECT_EQ(spin.point("moments") + spin.point("omega") + spin.track("torque").valueAt(1),
            glm::dvec3(12, 22, 32.5));
  EXPECT_EQ(spin.text("shortcut"), "unnormalised");
  EXPECT_EQ(spin.number("naive_step"), 0.01);
}

}  // namespace ballrig
