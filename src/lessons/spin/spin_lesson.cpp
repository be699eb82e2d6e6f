#include "lessons/spin/spin_lesson.h"

#include "base/limits.h"
#include "lessons/spin/spin_take.h"

namespace ballrig {

namespace {

std::vector<Parameter> spinParameters() {
  return {
      declare(spin_keys::kMoments, {.initial = glm::dvec3(2, 3, 4),
                                    .group = "body",
                                    .unit = "kg·m²",
                                    .components = 3,
                                    .allowed = {1e-12, 1e12}}),
      declare(spin_keys::kOmega, {.initial = glm::dvec3(0),
                                  .group = "body",
                                  .unit = "°/s",
                                  .components = 3,
                                  .allowed = kAnyAngleDeg}),
      declare(
          spin_keys::kTorque,
          {.initial = Track(), .group = "body", .unit = "N·m", .components = 3, .allowed = {-1e12, 1e12}}),
      declare(spin_keys::kShortcut, {.initial = "euler-rates",
                                     .group = "shortcut",
                                     .names = {"euler-rates", "unnormalised", "no-gyroscopic"}}),
      declare(spin_keys::kNaiveStep, {.initial = 1.0 / 30,
                                      .group = "shortcut",
                                      .unit = "s",
                                      .allowed = {1e-6, limits::kDurationS},
                                      .slider = {0.002, 0.25}}),
  };
}

}  // namespace

const Lesson& spinLesson() {
  static const Lesson lesson{
      .schema = Schema("spin", spinParameters()),
      .groups = {{"body", true}, {"shortcut", true}},
      .overlays = {kSpinArrowsOverlay, kSpinAxesOverlay, kSpinTrailOverlay},
      .curves = {{"omega", "°/s", {{"omega_x", "x"}, {"omega_y", "y"}, {"omega_z", "z"}}},
                 {"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}}},
      .presets = {"precession", "steady-spin", "middle-axis", "spin-up"},
      .bake = bakeAs<SpinTake>,
  };
  return lesson;
}

}  // namespace ballrig
