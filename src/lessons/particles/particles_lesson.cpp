#include "lessons/particles/particles_lesson.h"

#include "lessons/particles/particles_take.h"

namespace ballrig {

namespace {

Parameter keyed(TrackKey key, double initial, std::string group, std::string unit, Range allowed,
                Range slider) {
  return declare(key, {.initial = Track(glm::dvec3(initial, 0, 0)),
                       .group = std::move(group),
                       .unit = std::move(unit),
                       .allowed = allowed,
                       .slider = slider,
                       .minor = true});
}

Parameter fraction(NumberKey key, double initial, std::string group) {
  return declare(key, {.initial = initial, .group = std::move(group), .allowed = {0, 1}, .slider = {0, 1}});
}

std::vector<Parameter> particlesParameters() {
  std::vector<Parameter> all{
      declare(particles_keys::kEmitter, {.initial = Track(glm::dvec3(0, 0, 0.3)),
                                         .group = "emitter",
                                         .unit = "m",
                                         .components = 3,
                                         .allowed = kAnywhereM}),
      declare(
          particles_keys::kAim,
          {.initial = Track(), .group = "emitter", .unit = "°", .components = 3, .allowed = kAnyAngleDeg}),
      keyed(particles_keys::kRate, 1500, "emitter", "/s", {0, 1e6}, {10, 50'000}),
      keyed(particles_keys::kCone, 12, "emitter", "°", {0, 180}, {0, 180}),
      keyed(particles_keys::kSpeed, 7, "emitter", "m/s", {0, 1000}, {0, 15}),
      fraction(particles_keys::kSpeedVariation, 0.02, "emitter"),
      declare(particles_keys::kWidth,
              {.initial = 0.0, .group = "emitter", .unit = "m", .allowed = {0, 1000}, .slider = {0, 8}}),
      declare(particles_keys::kStyle,
              {.initial = "points", .group = "particle", .names = {"points", "streaks", "sprites"}}),
      keyed(particles_keys::kLifetime, 2, "particle", "s", {0.001, 600}, {0.2, 10}),
      fraction(particles_keys::kLifetimeVariation, 0.2, "particle"),
      keyed(particles_keys::kSize, 0.04, "particle", "m", {0.0001, 10}, {0.005, 0.3}),
      fraction(particles_keys::kSizeVariation, 0.3, "particle"),
      declare(particles_keys::kColour, {.initial = glm::dvec3(0.25, 0.65, 1),
                                        .group = "particle",
                                        .unit = "RGB",
                                        .components = 3,
                                        .allowed = {0, 1}}),
      fraction(particles_keys::kColourVariation, 0.3, "particle"),
      declare(particles_keys::kSeed,
              {.initial = 1.0, .group = "particle", .allowed = {0, 4'294'967'295}, .whole = true}),
      declare(particles_keys::kGravity,
              {.initial = 9.81, .group = "air", .unit = "m/s²", .allowed = {-1000, 1000}, .slider = {0, 20}}),
      declare(particles_keys::kWind, {.initial = glm::dvec3(0),
                                      .group = "air",
                                      .unit = "m/s",
                                      .components = 3,
                                      .allowed = {-1000, 1000}}),
      declare(particles_keys::kDrag,
              {.initial = 0.2, .group = "air", .unit = "/s", .allowed = {0, 1000}, .slider = {0, 10}}),
      fraction(particles_keys::kBounce, 0.35, "air"),
      fraction(particles_keys::kFriction, 0.2, "air"),
  };
  for (Parameter& parameter : all) parameter.scope = "particles";
  return all;
}

}  // namespace

const Lesson& particlesLesson() {
  static const Lesson lesson{
      .schema = Schema("particles", particlesParameters()),
      .groups = {{"emitter", true}, {"particle", true}, {"air"}},
      .overlays = {kEmitterGizmoOverlay, kConeOverlay, kEmitterPathOverlay},
      .curves = {{"particle_gap", "m", {{"gap"}}}},
      .presets = {"fountain", "sparks", "snow", "blizzard"},
      .bake = bakeAs<ParticlesTake>,
  };
  return lesson;
}

}  // namespace ballrig
