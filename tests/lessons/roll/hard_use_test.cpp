#include <fmt/format.h>

#include "lessons/catalogue.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

TEST(RollRemarks, AFormulaInDegreesKeepsItsValueAndIsWarnedOf) {
  const auto take = presetTake("one-axis", {{"expression_y", "posX/(2*pi*radius)*360"}});
  EXPECT_THAT(take->info().remarks.at(0).what(),
              testing::AllOf(HasSubstr("expression_y"), HasSubstr("degToRad")));
  EXPECT_NEAR(take->column("euler_y", 1), glm::degrees(presetTake("one-axis")->column("euler_y", 1)), 1e-6);
  EXPECT_TRUE(presetTake("one-axis", {{"expression_y", "2*posX/radius + t"}})->info().remarks.empty());
}

TEST(RollRemarks, TheBuiltInScriptSaysThatItIgnoresASlopeOrAShape) {
  for (const char* preset : {"ramp", "ellipsoid"})
    EXPECT_THAT(presetTake(preset, {{"left_method", "script"}})->info().remarks.at(0).what(),
                HasSubstr("level floor"));
  for (const char* preset : {"script", "hills", "opening"})
    EXPECT_TRUE(presetTake(preset)->info().remarks.empty());
}

TEST(RollRemarks, SteppingByTheFrameSaysThatItIgnoresASlope) {
  EXPECT_THAT(presetTake("hills", {{"stepping", "per-frame"}})->info().remarks.at(0).what(),
              testing::AllOf(HasSubstr("stepping"), HasSubstr("level floor")));
  EXPECT_TRUE(presetTake("circle", {{"stepping", "per-frame"}})->info().remarks.empty());
}

TEST(RollRemarks, ABallThatOutgrowsACorridorOrStartsInAWallIsWarnedOf) {
  const auto remarksWith = [](const char* radius, const char* start) {
    const char* walls = R"([{"from": [-50, 1], "to": [50, 1]}, {"from": [-50, -1], "to": [50, -1]}])";
    return presetTake("billiards", {{"walls", walls}, {"radius", radius}, {"start", start}})->info().remarks;
  };
  // The radius is 0.5 + t / 2, which is the half width over 0.98 at 1.04 s.
  const char* growing = R"([{"t": 0, "value": 0.5, "interp": "linear"}, {"t": 2, "value": 1.5}])";
  EXPECT_THAT(remarksWith(growing, "[0, 0]").at(0).what(), HasSubstr("At 1.07 s"));
  EXPECT_THAT(remarksWith("0.5", "[0, -0.8]").at(0).what(), HasSubstr("starts inside wall 2"));
  EXPECT_TRUE(remarksWith("0.5", "[0, -0.5]").empty());
  for (const char* preset : {"billiards", "one-bounce", "corner-rest"})
    EXPECT_TRUE(presetTake(preset)->info().remarks.empty()) << preset;
}

TEST(RollFormulas, FrameIsTheTimeAtTheScenesRate) {
  EXPECT_NEAR(presetTake("diagonal", {{"expression_z", "Frame/100"}, {"fps", "24"}})->column("euler_z", 2),
              glm::degrees(0.48), 1e-9);
}

TEST(FreeBall, InAGrooveSpinsFasterAndSoAcceleratesLess) {
  constexpr double kSlope = 0.2;
  for (const double side : {0.5, 1.5}) {
    const auto take = presetTake("bowl", {{"surface", fmt::format("{}*abs(y) - {}*x", side, kSlope)},
                                          {"start", "[0, 0]"},
                                          {"velocity", "[0, 0]"},
                                          {"drag", "0"},
                                          {"duration", "2"}});
    const double inertia = 1 + 0.4 * (1 + side * side / (1 + kSlope * kSlope));
    EXPECT_NEAR(take->column("vx", 2), 2 * 9.81 * kSlope / (1 + kSlope * kSlope) / inertia, 1e-3);
    EXPECT_NEAR(take->column("energy", 2), take->column("energy", 0), 1e-3);
  }
}

TEST(FreeBall, KeepsItsEnergyPlotInALongSceneOnHills) {
  const auto take = presetTake("bowl", {{"fps", "1000"}, {"duration", "21"}});
  EXPECT_EQ(take->plots({}).front().id, "ball_energy");
  EXPECT_EQ(take->plots({}).front().series.front().values.size(), 21001U);
}

TEST(GrowingFollower, StaysOutOfAWallAtItsOwnSpeed) {
  for (const double speed : {2.0, 0.3, 0.14, 0.05}) {
    const auto take = presetTake(
        "follower", {{"speed", fmt::format("{}", speed)},
                     {"position", "[6, 0]"},
                     {"start", "[1, 0]"},
                     {"duration", "8"},
                     {"radius", R"([{"t": 0, "value": 0.5, "interp": "linear"}, {"t": 8, "value": 1.5}])"},
                     {"walls", R"([{"from": [2, -50], "to": [2, 50]}])"}});
    for (int i = 0; i < 160; ++i) {
      const double timeS = 0.05 * i;
      ASSERT_LT(take->column("x", timeS) + take->column("radius", timeS), 2 + 1e-4)
          << speed << " at " << timeS;
      // A slower one is pushed along by its own growth.
      if (speed > 0.125) {
        ASSERT_NEAR(std::hypot(take->column("vx", timeS), take->column("vy", timeS)), speed, 1e-3 * speed)
            << timeS;
      }
    }
  }
}

TEST(JointLimits, OneThatCrossesHalfATurnKeepsAPoseInsideIt) {
  for (const char* limits :
       {R"([{"joint": 0, "min": -225, "max": -135}])", R"([{"joint": 0, "min": 135, "max": 225}])"}) {
    for (const double angleDeg : {170.0, -170.0, 100.0}) {
      const glm::dvec2 way(std::cos(glm::radians(angleDeg)), std::sin(glm::radians(angleDeg)));
      const auto take = presetTake("hinges", {{"bones", "[1]"},
                                              {"planar", "true"},
                                              {"limits", limits},
                                              {"target", fmt::format("[{}, {}, 0]", way.x, way.y)}});
      for (const Side side : {Side::Left, Side::Right}) {
        const glm::dvec3 bone = dynamic_cast<const RigidTake&>(*take).parentFromNode(2, 1, side)[0];
        EXPECT_NEAR(glm::degrees(std::atan2(bone.y, bone.x)), angleDeg == 100 ? 135 : angleDeg, 0.1)
            << limits;
      }
    }
  }
}

}  // namespace ballrig
