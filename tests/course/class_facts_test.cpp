// The facts that the class teaches, one test each, read from what the product bakes and draws.

#include <regex>

#include "course/class_file.h"
#include "course/step_loading.h"
#include "lessons/catalogue.h"
#include "lessons/roll/model/roll_snapshot.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

namespace {

Document along(std::initializer_list<glm::dvec2> points) {
  return Document(lessons()[0]->schema).with("position", linearPath(points));
}

/// One lap in 4 s, with enough keys to be a circle to 1e-9.
Document roundCircle(double radiusM) {
  std::vector<Keyframe> keys;
  for (int i = 0; i <= 512; ++i) {
    const glm::dvec3 spoke = radiusM * glm::dvec3(std::cos(i * kPi / 256), std::sin(i * kPi / 256), 0);
    const glm::dvec3 velocity = glm::cross(kUp, spoke) * kQuarter;
    keys.push_back({i / 128.0, spoke, Interpolation::Smooth, velocity, velocity});
  }
  return Document(lessons()[0]->schema).with("position", Track(keys));
}

/// The x or y of each point of the lock lines that the left pane draws.
std::vector<double> lockLinePositions(const std::string& order, int axis) {
  const Scene scene =
      paneOf(*bakedRoll(along({{0, 0}, {5, 5}}).with("euler_order", order)), 0, Side::Left, {"lock_lines"});
  std::vector<double> positions;
  for (const Line& line : scene.lines) {
    if (line.points.size() == 2 && line.colour.onDark == palette::kWarning.onDark)
      positions.push_back(line.points[0][axis]);
  }
  return positions;
}

}  // namespace

TEST(ClassFacts, AClosedSquareTurnsOnlyTheRealBallAndThreeLapsBringItHome) {
  const auto take = presetTake("three-laps");
  EXPECT_THAT(wordsOf(paneOf(*take, 4, Side::Right, {"leftover"})),
              HasSubstr("120.0° about (-0.58, 0.58, 0.58)"));
  EXPECT_THAT(wordsOf(paneOf(*take, 4, Side::Left, {"leftover"})), HasSubstr("no turn is left"));
  EXPECT_NEAR(take->column("error_deg", 4), 120, 1e-9);
  EXPECT_NEAR(std::abs(take->column("qw", 12)), 1, 1e-12);
}

TEST(ClassFacts, TwoRoutesToOneSpotEnd120DegreesApart) {
  const auto take = presetTake("two-routes");
  EXPECT_NEAR(take->column("compare_deg", 4), 120, 1e-9);
  EXPECT_THAT(wordsOf(paneOf(*take, 4, Side::Right)), HasSubstr("Same spot, 120.0° apart"));
  EXPECT_THAT(wordsOf(paneOf(*take, 4, Side::Left)), HasSubstr("Same spot, 0.0° apart"));
}

TEST(ClassFacts, FourOrdersLockOnLinesHalfATurnApartAndTwoNever) {
  for (const auto& order :
       {std::pair("XYZ", 0), std::pair("ZYX", 0), std::pair("YXZ", 1), std::pair("ZXY", 1)}) {
    std::set<double> lines;
    for (const double position : lockLinePositions(order.first, order.second)) {
      EXPECT_NEAR(std::remainder(position - kQuarter, kPi), 0, 1e-9) << order.first;
      lines.insert(std::round((position - kQuarter) / kPi));
    }
    EXPECT_THAT(lines, testing::IsSupersetOf({-1, 0, 1}));
  }
  EXPECT_THAT(lockLinePositions("XZY", 0), testing::IsEmpty());
  EXPECT_THAT(lockLinePositions("YZX", 0), testing::IsEmpty());
}

TEST(ClassFacts, AnOrderThatNeverLocksIsJustAsWrong) {
  for (const char* order : {"XYZ", "XZY"}) {
    const auto take =
        bakedRoll(along({{0, 0}, glm::dvec2(0.74) / std::sqrt(2.0)}).with("euler_order", order));
    EXPECT_NEAR(take->column("error_deg", 1), 7.7, 0.1);
    EXPECT_NEAR(take->column("euler_slip", 1) / 0.74, 0.095, 0.001);
  }
  EXPECT_EQ(bakedRoll(along({{0, 0}, {kQuarter, 0}}).with("euler_order", "XZY"))->column("lock_deg", 1), 90);
}

TEST(ClassFacts, PushedAlongYTheEulerBallSlipsByOneLessTheCosine) {
  for (const double x : {0.0, 1.0, kQuarter, kPi, 9e5}) {
    const auto take = bakedRoll(along({{0, 0}, {x, 0}, {x, 3}}));
    EXPECT_NEAR(take->column("euler_slip", 1.5), 3 * (1 - std::cos(x)), 1e-6) << x;
    EXPECT_NEAR(take->expressionMaps().slipFraction({x, 7}, 1, 0, kQuarter).value(), 1 - std::cos(x), 1e-6)
        << x;
  }
}

TEST(ClassFacts, AtTheLockItSpinsLikeATopAndFarFromItRollsBackwards) {
  const auto motionAt = [](double x) {
    return dynamic_cast<const RollSnapshot&>(*bakedRoll(along({{0, 0}, {x, 0}, {x, 1}}))->at(1.5)).instant();
  };
  EXPECT_TRUE(near(glm::abs(motionAt(kQuarter).left.omegaRadPerS), kUp, 1e-6));
  EXPECT_TRUE(near(motionAt(kPi).left.omegaRadPerS, -motionAt(kPi).right.omegaRadPerS, 1e-6));
  EXPECT_NEAR(presetTake("backwards")->column("lock_deg", 4), 90, 1e-9);
  EXPECT_NEAR(presetTake("corner")->column("lock_deg", 3), 0, 1e-9);
}

TEST(ClassFacts, GrowingSpinsAParkedEulerBallOnly) {
  const auto take = bakedRoll(along({{0, 0}, {10, 0}}).with("radius", linearPath({{1, 0}, {1, 0}, {2, 0}})));
  EXPECT_NEAR(take->column("euler_y", 1) - take->column("euler_y", 2), 286.5, 0.05);
  EXPECT_TRUE(sameRotation(take->poseAt(2).right.parentFromBody, take->poseAt(1).right.parentFromBody));
  EXPECT_EQ(take->column("z", 2), 2);
  // The angle is 10 / r, so the contact point moves at r times 10 / r² each second.
  EXPECT_NEAR(take->column("euler_slip", 1.5), 10 / 1.5, 1e-6);
}

TEST(ClassFacts, TheScriptsErrorFallsWithTheFrameRate) {
  const std::vector<RateError> errors = bakedRoll(roundCircle(2))->scriptErrors();
  for (const auto& wanted : {RateError{24, 0.23}, RateError{30, 0.15}, RateError{60, 0.04}})
    EXPECT_NEAR(std::ranges::find(errors, wanted.fps, &RateError::fps)->errorDeg, wanted.errorDeg, 0.005);
}

TEST(ClassFacts, OneLapOfACircleTurnsTheBallByTheRootFormula) {
  for (const double radiusM : {0.75, 2.0, std::sqrt(3.0)}) {
    const double turnRad = 2 * kPi * std::sqrt(1 + radiusM * radiusM);
    EXPECT_NEAR(std::abs(bakedRoll(roundCircle(radiusM))->column("qw", 4)), std::abs(std::cos(turnRad / 2)),
                1e-7);
  }
  EXPECT_NEAR(bakedRoll(roundCircle(std::sqrt(3.0)))->column("error_deg", 4), 0, 1e-5);
  EXPECT_NEAR(bakedRoll(along({{0, 0}, {kPi, 0}, {kPi, kPi}, {0, kPi}, {0, 0}}))->column("error_deg", 4), 0,
              1e-9);
}

TEST(ClassFacts, ReversingBothProductsGivesTheConjugate) {
  const auto ours = presetTake("script");
  const auto both = presetTake("script", {{"script_wrong_side", "true"}, {"script_cross_reversed", "true"}});
  EXPECT_NEAR(both->column("euler_qw", 3), ours->column("euler_qw", 3), 1e-12);
  for (const char* part : {"euler_qx", "euler_qy", "euler_qz"})
    EXPECT_NEAR(both->column(part, 3), -ours->column(part, 3), 1e-12);

  // So the 3ds Max listing has the numbers that those two mistakes together have in ours.
  const auto listing = [](const Take& take, bool asInMax) {
    return std::get<Listing>(
               take.at(3)->part<WithWidgets>()->widget("script", {.overlays = {{"max", asInMax}}}))
        .rows;
  };
  for (const std::size_t line : {3U, 6U}) {
    EXPECT_EQ(listing(*ours, true)[line].code, listing(*both, false)[line].code);
    EXPECT_EQ(english()({"script.wxyz", listing(*ours, true)[6].value.arguments}),
              english()(listing(*both, false)[6].value));
    EXPECT_FALSE(listing(*ours, true)[line].wrong);
  }
}

TEST(ClassFacts, TwoLapsKeepTheFirstLapsAxis) {
  EXPECT_THAT(wordsOf(paneOf(*presetTake("three-laps"), 8, Side::Right, {"leftover"})),
              HasSubstr("240.0° about (-0.58, 0.58, 0.58)"));
}

TEST(ClassFacts, TheErrorCurvesOfXyzAndXzyLieOnEachOther) {
  const auto take = presetTake("diagonal", {{"euler_order", "XZY"}});
  const Plot plot = take->plots({.overlays = {{"other_order", true}}}).front();
  ASSERT_EQ(plot.series.size(), 2U);
  EXPECT_NEAR(plot.series[0].values[45], presetTake("diagonal")->column("error_deg", 1.5), 1e-4);
  EXPECT_THAT(std::vector(plot.series[0].values.begin(), plot.series[0].values.end()),
              testing::Pointwise(testing::FloatNear(1e-3F), plot.series[1].values));
}

TEST(ClassCaptions, HoldNoNumberOfTheirOwnAndStateTheFacts) {
  Assets assets;
  const Course course = builtInClass("class", assets);
  std::string all;
  for (const std::string& caption : checkedCaptions(course, assets, english(), {})) all += caption + '\n';
  const std::regex allowed(R"(\{[^}]*\}|3ds|\d+\W+fps|⁻¹)");
  for (const ClassStep& step : course.steps) {
    for (const auto& text : step.caption.byLanguage)
      EXPECT_EQ(std::regex_replace(text.second, allowed, "").find_first_of("0123456789"), std::string::npos)
          << text.second;
    EXPECT_EQ(step.caption.byLanguage.size(), languageCodes().size());
  }
  for (const PartRange& part : course.parts())
    EXPECT_TRUE(!part.key || !course.steps[part.first].playToS) << "each key opens paused";
  for (const char* fact :
       {"or 360°", "by only 180°", "XZY is 7.7° off and slips by 9.5%. XYZ: 7.7° and 9.5%", "slips by 200%",
        "are 120.0° apart", "by 120.0°, and it measures 120.0°", "rings lock: 0° are left",
        "pose misses by 120°", "3 laps of 120.0° bring it home: 0.0°", "up to 0.23° at 24",
        "the error is 0.00°"}) {
    EXPECT_THAT(all, HasSubstr(fact));
  }
}

}  // namespace ballrig
