#include "lessons/gimbal/gimbal_lesson.h"

#include "lessons/gimbal/gimbal_drawing.h"

namespace ballrig {

namespace {

std::vector<Parameter> parameters() {
  return {
      {.key = "angles",
       .kind = ParameterKind::Track,
       .initial = Track(),
       .group = "rings",
       .unit = "°",
       .components = 3,
       .allowed = kAnyAngleDeg},
      eulerOrderParameter("rings"),
      {.key = "left_interpolation",
       .kind = ParameterKind::Choice,
       .initial = "euler",
       .group = "between",
       .names = {"euler", "nlerp", "matrix", "long-way"}},
  };
}

std::shared_ptr<const Take> bake(const Document& document, Assets& /*assets*/, const std::stop_token& stop) {
  return std::make_shared<const GimbalTake>(document, stop);
}

}  // namespace

const Lesson& gimbalLesson() {
  static const Lesson lesson{
      .schema = Schema("gimbal", parameters()),
      .groups = {{"rings", true}, {"between", true}, {.id = "converter", .converts = "angles"}},
      .overlays = {kGimbalOverlay, kLockOverlay, kNoseTrailOverlay},
      .curves = {{"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}}},
      .presets = {"between-poses", "three-rings", "gimbal-lock", "flight", "shrinking-matrix", "long-way"},
      .bake = bake,
  };
  return lesson;
}

}  // namespace ballrig
