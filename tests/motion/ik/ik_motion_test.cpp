#include "motion/ik/ik_motion.h"
#include "motion/ik/ik_solvers.h"
#include "roll/rotation.h"
#include "support/checks.h"

namespace ballrig {

namespace {

IkMethod methodOf(std::initializer_list<double> lengthsM, bool analytic = false) {
  IkMethod method{.chain = {}, .analytic = analytic, .damping = 0.5};
  for (const double lengthM : lengthsM) method.chain.bones.push_back({lengthM});
  return method;
}

std::vector<Pose> solved(const IkMethod& method, const glm::dvec3& targetM) {
  return method.chain.poses(IkMotion(method, Track(targetM), 1, {"budget", "target"}).at(0));
}

/// The furthest that any joint moves in a sixtieth of a second.
double largestHopM(const IkMethod& method, const Track& targetM) {
  const double endS = targetM.keys().back().timeS;
  const IkMotion reach(method, targetM, endS, {"budget", "target"});
  double mostM = 0;
  for (int step = 0; step < 60 * endS; ++step) {
    const auto before = method.chain.poses(reach.at(step / 60.0));
    const auto after = method.chain.poses(reach.at((step + 1) / 60.0));
    for (std::size_t i = 0; i < before.size(); ++i)
      mostM = std::max(mostM, glm::distance(before[i].position, after[i].position));
  }
  return mostM;
}

}  // namespace

TEST(IkMotion, TheTipEndsOnAnyTargetInReachAndPointsAtAnyBeyond) {
  Random random(3);
  for (int trial = 0; trial < 600; ++trial) {
    IkMethod method = methodOf({});
    const double scaleM = std::pow(10, random.between(-1, 2));
    for (int i = 0; i <= trial % 9; ++i) method.chain.bones.push_back({scaleM * random.between(0.1, 2)});
    method.analytic = method.chain.bones.size() == 2 && trial % 2 == 0;
    method.damping = random.between(0, 0.95);
    const glm::dvec3 way =
        trial % 4 == 0 ? unitAxis(0) * (trial % 8 - 2.0) / 2.0 : glm::normalize(random.vector(1));
    const double reachM = method.chain.reachM();
    const double distanceM = reachM * std::array{random.between(0, 1), 0.9995, 1.0, 3.0, 0.01}.at(trial % 5);
    const double nearestM = std::min(std::max(distanceM, method.chain.leastReachM()), reachM);
    ASSERT_TRUE(near(solved(method, way * distanceM).back().position, way * nearestM, 1e-3)) << trial;
  }
}

TEST(IkMotion, ATargetOnTheRootFoldsTheChain) {
  for (const IkMethod& method : {methodOf({1, 1}), methodOf({1, 1}, true), methodOf({1, 0.8, 0.6})})
    EXPECT_TRUE(near(solved(method, {0, 0, 0}).back().position, {0, 0, 0}, 1e-3));
  EXPECT_NEAR(glm::length(solved(methodOf({2, 0.5}), {0, 0, 0}).back().position), 1.5, 1e-3);
}

TEST(IkMotion, TwoBonesMakeTheThreeFourFiveTriangleOnEitherSide) {
  IkMethod method = methodOf({3, 4}, true);
  EXPECT_NEAR(BoneTriangle(3, 4, 5).elbowRad, kQuarter, 1e-12);
  EXPECT_TRUE(near(solved(method, {5, 0, 0})[1].position, {1.8, -2.4, 0}));
  method.flipped = true;
  EXPECT_TRUE(near(solved(method, {5, 0, 0})[1].position, {1.8, 2.4, 0}));
  method.poleM = Track(glm::dvec3(-7, 0, 0.1));
  EXPECT_TRUE(near(solved(method, {5, 0, 0})[1].position, {1.8, 0, 2.4}));
}

TEST(IkMotion, AFollowingChainNeverHopsWhereOneSolvedFromRestDoes) {
  const Track behind({{0, {-1, 1, 0}}, {2, {-1, -1, 0}}});
  IkMethod method = methodOf({1, 1, 1});
  EXPECT_LT(largestHopM(method, behind), 0.06);
  EXPECT_LT(largestHopM(method, Track({{0, {1, 0, 0}}, {2, {-1, 0, 0}}})), 0.15) << "through the root";
  EXPECT_LT(largestHopM(method, Track({{0, {2, 0, 0}}, {2, {4, 0, 0}}, {4, {2, 0, 0}}})), 0.25)
      << "out of reach and back";
  method.follows = false;
  EXPECT_GT(largestHopM(method, behind), 0.5);
}

TEST(IkMotion, APoseDependsOnTheTimeAloneAndNotOnTheScenesLength) {
  Random random(5);
  const Track targetM = randomPath(random, 5, 2);
  const IkMotion shorter(methodOf({1, 1, 1}), targetM, 2, {"budget", "target"});
  const IkMotion longer(methodOf({1, 1, 1}), targetM, 30, {"budget", "target"});
  for (const double timeS : {1.93, 0.2, 1.0, 2.0}) EXPECT_EQ(shorter.at(timeS), longer.at(timeS));
}

TEST(IkMotion, AHingeKeepsItsAxisAndItsSign) {
  for (const bool analytic : {false, true}) {
    for (const double sign : {1.0, -1.0}) {
      IkMethod method = methodOf({1, 1}, analytic);
      method.chain.bones[1].limit = {std::min(0.0, 2.8 * sign), std::max(0.0, 2.8 * sign)};
      const Track targetM({{0, {1, 1, 0.5}}, {1, {3, 0, 0}}, {2, {1, -1, -0.4}}});
      const IkMotion reach(method, targetM, 2, {"budget", "target"});
      for (int frame = 0; frame <= 60; ++frame) {
        const glm::dvec3 turnRad = toRotationVector(reach.at(frame / 30.0)[1]);
        ASSERT_TRUE(near(turnRad, {0, 0, sign * std::abs(turnRad.z)}, 1e-8));
      }
      EXPECT_TRUE(near(method.chain.tip(reach.at(2)), targetM.valueAt(2), 1e-3));
    }
  }
}

TEST(IkMotion, WithLimitsItFindsNearlyEveryTargetThatTheyAllow) {
  Random random(8);
  int found = 0;
  for (int trial = 0; trial < 300; ++trial) {
    IkMethod method = methodOf({});
    JointRotations some;
    for (int i = 0; i < 2 + trial % 4; ++i) {
      const double ball = random.between(0, 1) < 0.5 ? 0 : 1;
      method.chain.bones.push_back(
          {random.between(0.5, 1.5), JointLimit{-ball * random.between(0, 2), random.between(0.3, 2.5),
                                                ball * random.between(0.2, 1.5), ball * 0.5}});
      some.push_back(method.chain.allowed(some.size(), fromRotationVector(random.vector(1.5))));
    }
    found +=
        near(solved(method, method.chain.tip(some)).back().position, method.chain.tip(some), 1e-3) ? 1 : 0;
  }
  EXPECT_GE(found, 290);
}

TEST(JointLimits, ARoundConeBoundsTheBonesAngleAndLeavesWhatIsInsideAlone) {
  Random random(2);
  const JointLimit limit{-1, 1, 1, kPi};
  for (int trial = 0; trial < 200; ++trial) {
    const glm::dquat rotation = random.rotation();
    const glm::dquat kept = limited(rotation, limit, LimitRule::SwingTwist);
    const double swingRad = std::acos((rotation * unitAxis(0)).x);
    EXPECT_NEAR(std::acos((kept * unitAxis(0)).x), std::min(swingRad, 1.0), 1e-7);
    EXPECT_TRUE(swingRad > 1 || sameRotation(kept, rotation, 1e-6));
  }
}

TEST(JointLimits, TheEulerClampJumpsPastTheVerticalAndTheConeDoesNot) {
  const JointLimit limit{-1.7, 1.7, 2.4, 0.3};
  const auto jumpRad = [&](LimitRule rule) {
    const auto at = [&](double angleRad) {
      return limited(glm::angleAxis(angleRad, unitAxis(1)), limit, rule);
    };
    return angleBetweenRad(at(kQuarter - 0.01), at(kQuarter + 0.01));
  };
  EXPECT_NEAR(jumpRad(LimitRule::SwingTwist), 0.02, 1e-9);
  EXPECT_GT(jumpRad(LimitRule::EulerClamp), 1);
}

}  // namespace ballrig
