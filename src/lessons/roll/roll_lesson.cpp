#include "lessons/roll/roll_lesson.h"

#include "base/limits.h"
#include "lessons/roll/roll_drawing.h"
#include "lessons/roll/roll_take.h"

namespace ballrig {

namespace {

Parameter expression(int axis, const char* initial) {
  return {.key = EulerRig::keyOf(axis),
          .kind = ParameterKind::Expression,
          .initial = initial,
          .group = "euler",
          .unit = "rad",
          .names = EulerRig::variables()};
}

std::vector<Parameter> parameters() {
  return {
      {.key = "position",
       .kind = ParameterKind::Track,
       .initial = Track(),
       .group = "ball",
       .unit = "m",
       .components = 2,
       .allowed = {-limits::kCoordinateM, limits::kCoordinateM}},
      {.key = "radius",
       .kind = ParameterKind::Track,
       .initial = Track({1, 0, 0}),
       .group = "ball",
       .unit = "m",
       .allowed = {limits::kMinRadiusM, limits::kMaxRadiusM},
       .slider = {0.2, 3}},
      {.key = "texture", .kind = ParameterKind::Image, .initial = "", .group = "ball"},
      {.key = "euler_order",
       .kind = ParameterKind::Choice,
       .initial = "XYZ",
       .group = "euler",
       .names = eulerOrderNames(),
       .shortcut = 'O'},
      expression(0, "-degToRad(posY/(2*pi*radius))*360"),
      expression(1, "degToRad(posX/(2*pi*radius))*360"),
      expression(2, "0"),
      {.key = "stepping",
       .kind = ParameterKind::Choice,
       .initial = "exact",
       .group = "quaternion",
       .names = {"exact", "per-frame"}},
  };
}

std::shared_ptr<const Take> bake(const Document& document, Assets& assets, const std::stop_token& stop) {
  return std::make_shared<const RollTake>(document, assets, stop);
}

}  // namespace

const Lesson& rollLesson() {
  static const Lesson lesson{
      .schema = Schema("roll", parameters()),
      .groups = {{"ball", true}, {"euler", true}, {"quaternion", false}},
      .overlays = {kRingsOverlay, kPathOverlay, kTicksOverlay, kSlipOverlay, kAxesOverlay, kTraceOverlay,
                   kGhostOverlay},
      .curves = {{"euler", "°", {{"euler_x", "x"}, {"euler_y", "y"}, {"euler_z", "z"}}},
                 {"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}},
                 {"slip", "m/s", {{"euler_slip"}}}},
      .presets = {"opening", "one-axis", "diagonal", "corner", "closed-square", "circle", "figure-of-eight",
                  "growing-radius"},
      .bake = bake,
  };
  return lesson;
}

}  // namespace ballrig
