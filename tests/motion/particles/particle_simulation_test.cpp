#include "motion/particles/particle_simulation.h"
#include "support/checks.h"

namespace ballrig {

namespace {

Track steady(double value) {
  return Track(glm::dvec3(value, 0, 0));
}

/// Straight up from 1 m, at 5 m/s, ten a second, for 4 s each.
ParticleSystem jet(const ParticleEnvironment& air) {
  return {{Track(kUp), Track(), steady(0), steady(5), steady(4), steady(0.1)},
          BirthSchedule(steady(10), 10),
          air};
}

ParticleSimulation simulationOf(const ParticleSystem& system, std::optional<double> fps = {}) {
  return {std::make_shared<const ParticleSystem>(system), fps};
}

}  // namespace

TEST(ParticleSimulation, FlightIsAParabolaAndWithDragAnExponential) {
  const std::vector<ParticleState> plain = simulationOf(jet({9.81})).at(1);
  const std::vector<ParticleState> blown = simulationOf(jet({0, 2, {3, 0, 0}})).at(1);
  ASSERT_EQ(plain.size(), 10);
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const double ageS = 1 - (static_cast<double>(i) + 0.5) / 10;
    EXPECT_TRUE(near(plain[i].motion.positionM, {0, 0, 1 + 5 * ageS - 4.905 * ageS * ageS}));
    const double coastS = (1 - std::exp(-2 * ageS)) / 2;
    EXPECT_TRUE(near(blown[i].motion.positionM, {3 * (ageS - coastS), 0, 1 + 5 * coastS}));
  }
}

TEST(ParticleSimulation, ABounceComesAtItsTrueTimeAndGivesBackItsFraction) {
  const double landingMPerS = std::sqrt(25 + 2 * 10);
  const double landsS = 0.05 + (5 + landingMPerS) / 10;
  const ParticleSimulation simulation = simulationOf(jet({10, 0, {0, 0, 0}, 0.5}));
  EXPECT_NEAR(simulation.at(landsS + 0.2).front().motion.positionM.z, 0.5 * landingMPerS * 0.2 - 5 * 0.04,
              1e-9);
  EXPECT_EQ(simulation.at(4).front().motion.velocityMPerS, glm::dvec3(0));
}

TEST(ParticleSimulation, TheSteppedOneComesInClumpsAndNearsTheExactOneAsFpsRises) {
  const ParticleSystem system = jet({9.81, 0.7, {2, 1, 0}, 0.6, 0.2});
  const std::vector<ParticleState> clumped = simulationOf(system, 2).at(1);
  EXPECT_EQ(clumped[0].motion.positionM, clumped[4].motion.positionM);
  const glm::dvec3 exactM = simulationOf(system).at(2).front().motion.positionM;
  EXPECT_GT(glm::distance(simulationOf(system, 10).at(2).front().motion.positionM, exactM), 0.1);
  EXPECT_TRUE(near(simulationOf(system, 20'000).at(2).front().motion.positionM, exactM, 2e-3));
}

TEST(ParticleSimulation, ScrubbingInAnyOrderGivesTheSameBitsAndNoneIsUnderTheFloor) {
  Random random(4);
  for (int trial = 0; trial < 30; ++trial) {
    ParticleSystem system = jet({random.between(-3, 20), trial % 3 * random.between(0, 3), random.vector(8),
                                 random.between(0, 1), 0.1});
    system.emitter.coneDeg = steady(180);
    system.emitter.lifeVariation = 0.5;
    for (const std::optional<double> fps : {std::optional<double>(), std::optional(24.0)}) {
      const ParticleSimulation scrubbed = simulationOf(system, fps);
      for (int jump = 0; jump < 8; ++jump) {
        const double timeS = random.between(0, 10);
        const std::vector<ParticleState> got = scrubbed.at(timeS);
        const std::vector<ParticleState> fresh = simulationOf(system, fps).at(timeS);
        ASSERT_EQ(got.size(), fresh.size());
        for (std::size_t i = 0; i < got.size(); ++i) {
          ASSERT_EQ(got[i].motion.positionM, fresh[i].motion.positionM);
          ASSERT_GT(got[i].motion.positionM.z, -1e-9);
        }
      }
    }
  }
}

TEST(BirthSchedule, FollowTheIntegralOfAKeyedRate) {
  // A rate of 100·t has made 50·t² by then.
  const BirthSchedule births(Track({{0, {0, 0, 0}, Interpolation::Linear}, {2, {200, 0, 0}}}), 5);
  EXPECT_EQ(births.countUpTo(1), 50);
  EXPECT_EQ(births.countUpTo(3), 400);
  for (const int number : {0, 7, 199})
    EXPECT_NEAR(births.timeOf(number), std::sqrt((number + 0.5) / 50), 1e-10);
}

TEST(Emitter, SpraysEvenlyInsideItsAimedConeAndDiffersBySeed) {
  Emitter emitter = jet({}).emitter;
  emitter.coneDeg = steady(60);
  emitter.aimDeg = Track(glm::dvec3(0, 90, 0));
  glm::dvec3 sum(0);
  for (int number = 0; number < 4000; ++number) {
    const glm::dvec3 way = emitter.launch(number, 0).motion.velocityMPerS / 5.0;
    ASSERT_GE(way.x, 0.5 - 1e-12);
    sum += way;
  }
  EXPECT_TRUE(near(sum / 4000.0, {0.75, 0, 0}, 0.03));
  const glm::dvec3 first = emitter.launch(0, 0).motion.velocityMPerS;
  emitter.seed = 1;
  EXPECT_NE(emitter.launch(0, 0).motion.velocityMPerS, first);
}

}  // namespace ballrig
