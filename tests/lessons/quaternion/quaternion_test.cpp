#include "course/class_file.h"
#include "course/step_loading.h"
#include "lessons/quaternion/quaternion_take.h"
#include "roll/rotation.h"
#include "scene/rotation_map.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

namespace {

QuaternionState stateOf(const std::string& preset, double timeS) {
  return {presetTake(preset)->document(), timeS, {}};
}

}  // namespace

TEST(Quaternions, TheCaptionsStateWhatTheClosedFormsGive) {
  Assets assets;
  std::string all;
  for (const std::string& caption :
       checkedCaptions(builtInClass("quaternion", assets), assets, english(), {}))
    all += caption + '\n';
  // The nose has 0.6 along the axis, and 0.6 · sin 60° is 0.52.
  for (const char* fact :
       {"With no turn, its w is 1.", "turns 180°, but the dial that gives w turns only 90°", "180°, not 90°",
        "only 60°", "a w of -0.52", "120° in all", "w has gone to -1", "two turns is w back at 1",
        "end 120° apart", "1.25 scales by 1.56"})
    EXPECT_THAT(all, HasSubstr(fact));
}

TEST(Quaternions, OneProductFlattensAlongTheAxisAndTwoAreTheRotation) {
  const QuaternionState state = stateOf("two-halves", 7);
  const glm::dvec3 axis(0.6, 0, 0.8);
  EXPECT_TRUE(near(state.pane(Side::Left).matrix() * axis, 0.5 * axis));
  EXPECT_TRUE(near(state.pane(Side::Left).matrix()[1], glm::angleAxis(kPi / 3, axis) * unitAxis(1)));
  EXPECT_TRUE(near(state.pane(Side::Right).matrix()[0], glm::angleAxis(2 * kPi / 3, axis) * unitAxis(0)));
}

TEST(Quaternions, TheBeltsEndsStayStillWhileItIsPassedRound) {
  for (const double timeS : {7.0, 8.5, 10.0, 12.0, 13.0}) {
    for (const Side side : {Side::Left, Side::Right}) {
      EXPECT_TRUE(sameRotation(stateOf("belt", timeS).beltAt(side, 0), kNoRotation));
      EXPECT_TRUE(sameRotation(stateOf("belt", timeS).beltAt(side, 1), kNoRotation));
    }
  }
}

TEST(Quaternions, TheSecondTurnIsAboutTheWorldsAxisOnTheLeftOfTheProduct) {
  // The first turn points the nose along Y. The world's X then lifts it, and the body's own X only rolls it.
  EXPECT_TRUE(near(stateOf("two-turns", 5).pane(Side::Right).matrix() * kNose, kUp));
  EXPECT_TRUE(near(stateOf("two-turns", 5).pane(Side::Left).matrix() * kNose, unitAxis(1)));
}

TEST(Quaternions, SlerpIsTheShortestWayAndAnArcOfACircleOnTheMap) {
  const QuaternionState state = stateOf("rotation-map", 0);
  EXPECT_NEAR(state.travelRad(Side::Right),
              2 * std::acos(std::abs(glm::dot(state.turn.quaternion(), state.other.quaternion()))), 1e-9);
  EXPECT_GT(state.travelRad(Side::Left), 1.2 * state.travelRad(Side::Right));
  const auto gap = [&](double from, double to) {
    return glm::distance(mapPointOf(state.paneAt(Side::Right, from).rotation),
                         mapPointOf(state.paneAt(Side::Right, to).rotation));
  };
  // Ptolemy's equality holds only for four points of a circle.
  EXPECT_NEAR(gap(0, 0.2) * gap(0.1, 0.3), gap(0, 0.1) * gap(0.2, 0.3) + gap(0, 0.3) * gap(0.1, 0.2), 1e-12);
}

TEST(Quaternions, TheMapGivesEachRotationOnePointAtTheTangentOfAQuarterOfItsAngle) {
  Random random(16);
  for (int i = 0; i < 100; ++i) {
    const glm::dquat q = random.rotation();
    EXPECT_TRUE(near(mapPointOf(q), mapPointOf(-q)));
    EXPECT_NEAR(glm::length(mapPointOf(q)), std::tan(std::acos(std::abs(q.w)) / 2), 1e-9);
    EXPECT_TRUE(sameRotation(rotationAtMapPoint(mapPointOf(q)), q));
  }
}

TEST(Quaternions, AtTheLockEveryLineOfTheEulerGridIsTheSameArc) {
  const auto spreadAt = [](double middleRad) {
    Scene scene;
    addEulerGrid(scene, {{0, 0, 0}, 1}, {}, middleRad);
    double spread = 0;
    for (const Line& line : scene.lines)
      spread = std::max(spread, glm::distance(line.points.at(12), scene.lines[0].points.at(12)));
    return spread;
  };
  EXPECT_LT(spreadAt(kQuarter), 1e-9);
  EXPECT_GT(spreadAt(0), 0.5);
}

TEST(Quaternions, ABarGoesWhereItIsDraggedAndTheLengthStaysOne) {
  const SliderBoard board = quaternionBoard(stateOf("half-angle", 2), Side::Right);
  for (std::size_t part = 0; part < 4; ++part) {
    const glm::dquat q =
        fromRotationVector(glm::radians(board.sliders[part].handle.value().toParameter({-0.3, 0, 0})));
    EXPECT_NEAR((std::array{q.w, q.x, q.y, q.z}).at(part), -0.3, 1e-9);
  }
}

}  // namespace ballrig
