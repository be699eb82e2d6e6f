#include <fmt/format.h>

#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {
namespace {

std::shared_ptr<const Take> straightTo(double x, double y, std::vector<Override> overrides = {}) {
  overrides.push_back(
      {"position",
       fmt::format(R"([{{"t": 0, "value": [0, 0], "interp": "linear"}}, {{"t": 2, "value": [{}, {}]}}])", x,
                   y)});
  return presetTake("diagonal", overrides);
}

/// Turns about Y by `fraction` of what rolling along X needs, and so slips by the rest.
Override turningBy(double fraction) {
  return {"expression_y", fmt::format("{}*posX", fraction)};
}

std::vector<glm::dvec3> positionsOf(const FloorDecal& decal) {
  std::vector<glm::dvec3> positions;
  for (const DecalVertex& vertex : decal.vertices)
    positions.push_back(decal.originM + glm::dvec3(vertex.offsetM));
  return positions;
}

TEST(SkidMarks, OnlyASlippingBallLeavesThem) {
  EXPECT_EQ(paneOf(*straightTo(4, 4), 2, Side::Left).decals.size(), 1U);
  EXPECT_TRUE(paneOf(*straightTo(4, 4), 2, Side::Right).decals.empty());
  EXPECT_TRUE(paneOf(*straightTo(6, 0), 2, Side::Left).decals.empty());
  for (const char* preset :
       {"hills", "groove", "ellipsoid", "squash", "growing-radius", "billiards", "script"})
    EXPECT_TRUE(paneOf(*presetTake(preset), 3, Side::Right).decals.empty()) << preset;
  EXPECT_TRUE(paneOf(*presetTake("script"), 3, Side::Left).decals.empty()) << "a correct script rolls";
}

TEST(SkidMarks, AreDarkInProportionToTheSlipThatThePaneStates) {
  const Scene slight = paneOf(*straightTo(6, 0, {turningBy(0.8)}), 1, Side::Left);
  const Scene harder = paneOf(*straightTo(6, 0, {turningBy(0.4)}), 1, Side::Left);
  EXPECT_NEAR(harder.decals.at(0).vertices.back().strength / slight.decals.at(0).vertices.back().strength, 3,
              1e-4);
  EXPECT_EQ(english()(slight.verdict.value().text), "Slipped 20% of 3.0 m");
  EXPECT_EQ(english()(harder.verdict.value().text), "Slipped 60% of 3.0 m");
  EXPECT_FALSE(paneOf(*straightTo(6, 0, {turningBy(0.4)}), 1, Side::Right).verdict.value().wrong);
}

TEST(SkidMarks, AreATyresAndFollowThePathWhicheverWayTheBallSlides) {
  // It goes along X at v and turns about X at v / r, so its contact slides along (1, 1).
  const auto take = straightTo(5, 0, {{"expression_x", "posX"}, {"expression_y", "0"}});
  const FloorDecal decal = paneOf(*take, 2, Side::Left).decals.at(0);
  const std::vector<glm::dvec3> positions = positionsOf(decal);
  const double halfWidthM = std::ranges::max(positions, {}, &glm::dvec3::y).y;
  EXPECT_LT(halfWidthM, 0.35) << "the ball's radius is 1";
  for (std::size_t i = 0; i < positions.size(); ++i)
    EXPECT_NEAR(decal.vertices[i].across.x * halfWidthM, positions[i].y, 1e-4);
}

TEST(SkidMarks, DependOnTheTimeAloneAndLieOnHills) {
  const auto scrubbed = presetTake("hills");
  for (const double timeS : {4.0, 0.3, 5.0, 1.0}) static_cast<void>(paneOf(*scrubbed, timeS, Side::Left));
  const Scene scene = paneOf(*scrubbed, 2.5, Side::Left);
  const std::vector<glm::dvec3> positions = positionsOf(scene.decals.at(0));
  EXPECT_EQ(positions, positionsOf(paneOf(*presetTake("hills"), 2.5, Side::Left).decals.at(0)));
  EXPECT_GT(
      std::ranges::max(positions, {}, &glm::dvec3::z).z - std::ranges::min(positions, {}, &glm::dvec3::z).z,
      0.1);
  for (const glm::dvec3& position : positions) ASSERT_NEAR(position.z, scene.floor.heightAt(position), 1e-5);
}

TEST(SkidMarks, StayWhenTheBallParksAndAreNoMoreAfterAnHour) {
  const auto parked = straightTo(4, 4, {{"duration", "3600"}, {"fps", "5"}});
  EXPECT_EQ(positionsOf(paneOf(*parked, 3600, Side::Left).decals.at(0)),
            positionsOf(paneOf(*parked, 3, Side::Left).decals.at(0)));
  EXPECT_TRUE(paneOf(*parked, 3600, Side::Left).verdict.value().wrong);

  const auto far = presetTake(
      "diagonal",
      {turningBy(0),
       {"fps", "5"},
       {"position", R"([{"t": 0, "value": [0, 0], "interp": "linear"}, {"t": 3600, "value": [18000, 0]}])"}});
  const auto count = [&](double timeS) {
    return paneOf(*far, timeS, Side::Left).decals.at(0).vertices.size();
  };
  EXPECT_LE(count(3599), count(10) + 12);
}

TEST(SkidMarks, ABallThatSpinsOnTheSpotLeavesOnePatch) {
  const Scene scene = paneOf(*straightTo(0, 0, {{"expression_y", "3*t"}}), 1.5, Side::Left);
  EXPECT_EQ(english()(scene.verdict.value().text), "Slipped 4.5 m on the spot");
  EXPECT_EQ(scene.decals.at(0).vertices.size(), 24U);
  EXPECT_EQ(scene.decals.at(0).vertices.front().strength, 1);
}

TEST(Print, ARollingBallUnrollsItsGreatCircleAndASlippingOneSmears) {
  const auto take = straightTo(6, 0, {turningBy(0.5)});
  const FloorDecal crisp = paneOf(*take, 2, Side::Right, {"print"}).decals.front();
  const std::vector<glm::dvec3> positions = positionsOf(crisp);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const DecalVertex& vertex = crisp.vertices[i];
    EXPECT_EQ(glm::length(vertex.smear), 0);
    if (vertex.across.x != 0) continue;
    EXPECT_LT(
        glm::distance(glm::dvec3(vertex.onBall), {std::sin(positions[i].x), 0, -std::cos(positions[i].x)}),
        1e-5);
  }
  EXPECT_GT(glm::length(paneOf(*take, 2, Side::Left, {"print"}).decals.front().vertices.back().smear), 1);
}

TEST(ContactInset, IsSeenFromBelowAndOnlyASlidingPointHasAnArrow) {
  for (const Side side : {Side::Left, Side::Right}) {
    const auto inset = paneOf(*presetTake("hills"), 2.5, side, {"contact"}).inset;
    EXPECT_LT(inset->camera.eye().z, 0);
    EXPECT_LT(glm::distance(glm::dvec3(inset->scene.nodes.at(0).parentFromNode[3]), kUp), 1e-4);
    EXPECT_EQ(std::ranges::any_of(inset->scene.lines, &Line::arrowHead), side == Side::Left);
  }
}

}  // namespace
}  // namespace ballrig
