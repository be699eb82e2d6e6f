#include "roll/rotation.h"
#include "support/checks.h"
#include "support/takes.h"

namespace ballrig {

namespace {

glm::dquat rotationOf(const Take& take, double timeS, const std::string& prefix = "") {
  return {take.column(prefix + "qw", timeS), take.column(prefix + "qx", timeS),
          take.column(prefix + "qy", timeS), take.column(prefix + "qz", timeS)};
}

}  // namespace

TEST(Spin, ASymmetricTopPrecessesAsItsClosedFormSays) {
  const auto take = presetTake("precession", {{"moments", "[5, 5, 2]"}, {"omega", "[60, 0, 200]"}});
  const glm::dvec3 omega = glm::radians(glm::dvec3(60, 0, 200));
  const glm::dvec3 momentum = omega * glm::dvec3(5, 5, 2);
  for (const double t : {0.77, 9.5})
    EXPECT_TRUE(sameRotation(rotationOf(*take, t),
                             fromRotationVector(momentum / 5.0 * t) * glm::angleAxis(0.6 * omega.z * t, kUp),
                             1e-7));
}

TEST(Spin, OnlyTheMiddleAxisFlipsAndEnergyIsKept) {
  for (const auto& spin :
       {std::pair("[220, 2, 2]", 0), std::pair("[2, 220, 2]", 1), std::pair("[2, 2, 220]", 2)}) {
    const auto take = presetTake("middle-axis", {{"omega", spin.first}});
    double least = 1;
    for (int i = 0; i <= 140; ++i)
      least = std::min(least, (rotationOf(*take, i / 10.0) * unitAxis(spin.second))[spin.second]);
    EXPECT_NEAR(least, spin.second == 1 ? -1 : 1, 0.01);
    EXPECT_NEAR(take->column("energy", 14) / take->column("energy", 0), 1, 1e-9);
  }
}

TEST(Spin, MomentumIsTheIntegralOfTheTorque) {
  const auto take = presetTake(
      "spin-up",
      {{"torque", R"([{"t": 0, "value": [0, 0, 0], "interp": "linear"}, {"t": 2, "value": [3, 4, 0]}])"}});
  EXPECT_NEAR(take->column("momentum", 3), 10, 1e-8);
}

TEST(Spin, EachShortcutMakesItsOwnMistake) {
  const auto steady = [](const char* shortcut) {
    return presetTake("steady-spin", {{"shortcut", shortcut}});
  };
  EXPECT_NEAR(steady("euler-rates")->column("error_deg", 7), 0, 1e-6);
  EXPECT_NEAR(steady("no-gyroscopic")->column("error_deg", 7), 0, 1e-6);
  EXPECT_NEAR(steady("unnormalised")->column("euler_norm", 7), std::pow(std::hypot(1, kPi / 60), 210), 1e-9);

  const auto tumbling = presetTake("precession", {{"shortcut", "no-gyroscopic"}});
  EXPECT_TRUE(sameRotation(rotationOf(*tumbling, 3, "euler_"),
                           fromRotationVector(3.0 * glm::radians(tumbling->document().point("omega"))),
                           1e-7));
}

TEST(Spin, TheBoxHasTheBodysMoments) {
  const glm::dmat3 box(dynamic_cast<const RigidTake&>(*presetTake("steady-spin"))
                           .nodesAt(0, Side::Right)
                           .back()
                           .parentFromNode);
  const glm::dvec3 squares =
      glm::dvec3(box[0].x, box[1].y, box[2].z) * glm::dvec3(box[0].x, box[1].y, box[2].z);
  EXPECT_TRUE(
      near(glm::normalize(squares.x + squares.y + squares.z - squares), glm::normalize(glm::dvec3(2, 3, 4))));
}

TEST(Spin, ImpossibleBodiesAndHopelessSpinsAreRefused) {
  const auto refusal = [](const char* key, const char* value) {
    return refusalOf([&] { presetTake("spin-up", {{key, value}}); });
  };
  EXPECT_THAT(refusal("moments", "[1, 1, 2.1]"), HasSubstr("sum of the other two"));
  EXPECT_EQ(refusal("moments", "[0.1, 0.7, 0.8]"), "accepted");
  EXPECT_THAT(refusal("naive_step", "1e-6"), HasSubstr("naive_step"));
  EXPECT_THAT(refusal("torque", "[1e9, 1e9, 0]"), HasSubstr("budget"));
}

}  // namespace ballrig
