#include "lessons/particles/particles_take.h"

#include <algorithm>

#include "base/limits.h"
#include "lessons/particles/particles_lesson.h"
#include "math/points.h"

namespace ballrig {

namespace {

constexpr double kSampleSize = 300;

std::shared_ptr<const ParticleSystem> systemOf(const Document& document) {
  const Timing timing = document.timing();
  auto system = std::make_shared<const ParticleSystem>(ParticleSystem{
      {document[particles_keys::kEmitter], document[particles_keys::kAim], document[particles_keys::kCone],
       document[particles_keys::kSpeed], document[particles_keys::kLifetime], document[particles_keys::kSize],
       document[particles_keys::kWidth], document[particles_keys::kSpeedVariation],
       document[particles_keys::kLifetimeVariation], document[particles_keys::kSizeVariation],
       static_cast<std::uint64_t>(document[particles_keys::kSeed])},
      BirthSchedule(document[particles_keys::kRate], timing.endS()),
      {document[particles_keys::kGravity], document[particles_keys::kDrag], document[particles_keys::kWind],
       document[particles_keys::kBounce], document[particles_keys::kFriction]}});
  const double lifeS = system->emitter.longestLifeS();
  // An upper bound on the number of particles alive at once.
  const double maxAlive =
      std::round(std::min(peakOf(document[particles_keys::kRate]) * (lifeS + 1 / document[common_keys::kFps]),
                          static_cast<double>(system->births.countUpTo(timing.endS()))));
  if (maxAlive > limits::kParticles)
    throw InputError({"error.too_many_particles", {maxAlive, limits::kParticles}},
                     {.key = particles_keys::kRate});
  // The worst cost of a seek: the left pane then steps every live particle again from its birth.
  const double steps = std::round(maxAlive * std::min(lifeS, timing.endS()) * timing.fps / 2);
  if (steps > limits::kParticleSteps)
    throw InputError({"error.particle_steps", {steps, limits::kParticleSteps}},
                     {.key = particles_keys::kRate});
  return system;
}

/// The particles' centroid, or the emitter's position if there are none.
glm::dvec3 middleOf(const std::vector<ParticleState>& particles, const glm::dvec3& emitterM) {
  glm::dvec3 sumM(0);
  for (const ParticleState& particle : particles) sumM += particle.motion.positionM;
  return particles.empty() ? emitterM : sumM / static_cast<double>(particles.size());
}

}  // namespace

double SimulationPair::gapM(double timeS) const {
  const std::vector<ParticleState> exact = right.at(timeS);
  double sumM = 0;
  double count = 0;
  left.visit(timeS, [&](const ParticleState& particle) {
    const auto twin = std::ranges::lower_bound(exact, particle.number, {}, &ParticleState::number);
    if (twin == exact.end() || twin->number != particle.number) return;
    sumM += glm::distance(particle.motion.positionM, twin->motion.positionM);
    ++count;
  });
  return count > 0 ? sumM / count : 0;
}

Simulations::Simulations(const Document& document)
    : all(systemOf(document), document[common_keys::kFps], 1),
      sample(all.system, document[common_keys::kFps],
             1 + static_cast<std::uint64_t>(
                     std::min(peakOf(document[particles_keys::kRate]) * all.system->emitter.longestLifeS(),
                              1.0 * limits::kParticles) /
                     kSampleSize)) {}

ParticlesTake::ParticlesTake(const Document& document, const Progress& progress)
    : Take(document), simulations_(std::make_shared<const Simulations>(document)) {
  constexpr std::size_t kProbes = 200;
  gapsM_ = sampledSeries(
      timing(), kProbes, [&](double timeS) { return simulations_->sample.gapM(timeS); }, progress);

  TakeInfo& info = mutableInfo();
  info.columns = {"born", "x", "y", "z", "stepped_x", "stepped_y", "stepped_z", "gap"};
  info.firstCamera = {.yawRad = glm::radians(12.0), .pitchRad = glm::radians(11.0)};
}

std::vector<Sphere> ParticlesTake::extent(const View& /*view*/) const {
  constexpr int kTimes = 8;
  std::vector<Sphere> spheres;
  std::vector<glm::dvec3> positionsM;
  for (int i = 0; i <= kTimes; ++i) {
    const double timeS = timing().endS() * i / kTimes;
    spheres.push_back({document()[particles_keys::kEmitter].valueAt(timeS), 0.9});
    simulations_->sample.right.visit(
        timeS, [&](const ParticleState& particle) { positionsM.push_back(particle.motion.positionM); });
  }
  // Leave the tenth that are horizontally furthest from the centroid out of the framing.
  const glm::dvec2 middleM = positionsM.empty() ? glm::dvec3(0) : centroidOf(positionsM);
  std::ranges::sort(positionsM, {}, [&](const glm::dvec3& positionM) {
    return glm::distance(glm::dvec2(positionM), middleM);
  });
  positionsM.resize(positionsM.size() * 9 / 10);
  for (const glm::dvec3& positionM : positionsM) spheres.push_back({positionM, 0.1});
  return spheres;
}

std::vector<double> ParticlesTake::row(double timeS) const {
  const SimulationPair& sample = simulations_->sample;
  const glm::dvec3 emitterM = document()[particles_keys::kEmitter].valueAt(timeS);
  const glm::dvec3 exact = middleOf(sample.right.at(timeS), emitterM);
  const glm::dvec3 byFrame = middleOf(sample.left.at(timeS), emitterM);
  return {static_cast<double>(sample.system->births.countUpTo(timeS)),
          exact.x,
          exact.y,
          exact.z,
          byFrame.x,
          byFrame.y,
          byFrame.z,
          sample.gapM(timeS)};
}

}  // namespace ballrig
