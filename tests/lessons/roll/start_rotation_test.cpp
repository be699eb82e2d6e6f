#include "homework/exercise.h"
#include "support/checks.h"
#include "support/shell_driver.h"
#include "support/takes.h"

namespace ballrig {
namespace {

const Override kTurned{"start_rotation", "[20, -70, 135]"};

/// Rz · Ry · Rx of kTurned.
glm::dquat turn() {
  return glm::angleAxis(glm::radians(135.0), unitAxis(2)) * glm::angleAxis(glm::radians(-70.0), unitAxis(1)) *
         glm::angleAxis(glm::radians(20.0), unitAxis(0));
}

/// Of each textured ball in a pane, the pane's own first.
std::vector<glm::dmat4> ballsOf(const Scene& scene) {
  std::vector<glm::dmat4> all;
  for (const Node& node : scene.nodes) {
    if (std::holds_alternative<BallShape>(node.shape)) all.push_back(scene.worldFromNode(node));
  }
  return all;
}

void expectTurned(const Scene& plain, const Scene& turned) {
  ASSERT_EQ(ballsOf(plain).size(), ballsOf(turned).size());
  for (std::size_t i = 0; i < ballsOf(plain).size(); ++i) {
    const glm::dmat4 off = ballsOf(plain)[i] * glm::mat4_cast(turn()) - ballsOf(turned)[i];
    for (int column = 0; column < 4; ++column) EXPECT_LT(glm::length(off[column]), 1e-6) << "ball " << i;
  }
}

TEST(StartRotation, TurnsEveryBallAndQuaternionAndNothingElse) {
  const std::vector<std::pair<std::string, std::vector<Override>>> scenes{
      {"two-routes", {}},
      {"moving-floor", {}},
      {"three-dampings", {}},
      {"script", {}},
      {"hills", {{"shape", "[0.5, 0.5, 0.5]"}}},
      {"corner",
       {{"left_method", "script"}, textOverride("script", exampleScript("wrong_side", english()))}}};
  for (auto scene : scenes) {
    SCOPED_TRACE(scene.first);
    const auto plain = presetTake(scene.first, scene.second);
    scene.second.push_back(kTurned);
    const auto turned = presetTake(scene.first, scene.second);
    for (const std::string& column : plain->info().columns) {
      const std::size_t q = column.find('q');
      if (q == std::string::npos) {
        EXPECT_NEAR(turned->column(column, 1.7), plain->column(column, 1.7), 1e-6) << column;
      } else if (column.back() == 'w') {
        const auto rotationOf = [&](const Take& take) {
          const auto part = [&](char axis) { return take.column(column.substr(0, q + 1) + axis, 1.7); };
          return glm::dquat(part('w'), part('x'), part('y'), part('z'));
        };
        EXPECT_TRUE(sameRotation(rotationOf(*turned), rotationOf(*plain) * turn(), 1e-6)) << column;
      }
    }
    for (const Side side : {Side::Left, Side::Right}) {
      const auto paneWithGhosts = [&](const Take& take) {
        return paneOf(take, 1.7, side, {"ghost", "first_pose", "contact"});
      };
      expectTurned(paneWithGhosts(*plain), paneWithGhosts(*turned));
      expectTurned(paneWithGhosts(*plain).inset->scene, paneWithGhosts(*turned).inset->scene);
      const std::vector<TimedPoint> points{{0, plain->at(0)->part<RollSnapshot>()->instant().pose.position},
                                           {0.2, {1, 2, 0}}};
      const auto dragged = [&](const Take& take) {
        return take.withDrag(0, {points, 0, "position"})->draw(side, {.camera = Camera()}, {});
      };
      expectTurned(dragged(*plain), dragged(*turned));
    }
  }
}

TEST(StartRotation, RefusesAShapeThatIsNoSphere) {
  for (const char* preset : {"ellipsoid", "squash"})
    EXPECT_THAT(refusalOf([&] { presetTake(preset, {kTurned}); }),
                testing::AllOf(HasSubstr("start_rotation"), HasSubstr("sphere")));
}

}  // namespace

class Posing : public WithShell {
 protected:
  /// Where a direction of the ball in the last pane points, as seen from the camera.
  [[nodiscard]] glm::dvec2 offsetPx(const glm::dvec3& onBall) const {
    const glm::dmat4 ball = ballsOf(pane().scene).front();
    return pixelOf(ball * glm::dvec4(onBall, 1)) - pixelOf(ball[3]);
  }
};
ON_BOTH_BACK_ENDS(Posing);

TEST_P(Posing, TheLogoFacesTheCameraUprightAtThisFrameInOneUndoStep) {
  open("moving-floor");
  editor.seek(2.5);
  for (const bool leftAlone : {false, true}) {
    if (leftAlone) press('T');
    choose("edit", "start_rotation", "action.face_camera");
    const glm::dmat4 ball = ballsOf(pane().scene).front();
    EXPECT_GT(glm::dot(glm::normalize(glm::dvec3(ball[2])),
                       glm::normalize(editor.camera().eye() - glm::dvec3(ball[3]))),
              1 - 1e-9);
    EXPECT_LT(std::abs(offsetPx(unitAxis(1)).x), -0.02 * offsetPx(unitAxis(1)).y);
    press('Z', {.ctrl = true});
    EXPECT_FALSE(editor.edits.history.canUndo());
  }
}

TEST_P(Posing, ATypedOrAnUprightPoseIsTheOneAtThisFrame) {
  editor.seek(3);
  choose("edit", "start_rotation", "action.upright");
  EXPECT_TRUE(sameRotation(shown().pose.floorFromBall(Side::Right), kNoRotation, 1e-5));
  scrollTo("group.start_rotation");
  click("group.start_rotation");
  scrollTo("derived.pose_now#2");
  fill("derived.pose_now#2", "90");
  EXPECT_TRUE(sameRotation(shown().pose.floorFromBall(Side::Right), glm::angleAxis(kPi / 2, kUp), 1e-3));
}

}  // namespace ballrig
