#include "lessons/gimbal/gimbal_lesson.h"

#include "lessons/gimbal/gimbal_take.h"
#include "scene/rotation_map.h"

namespace ballrig {

namespace {

std::vector<Parameter> gimbalParameters() {
  return {
      declare(gimbal_keys::kAngles,
              {.initial = Track(), .group = "rings", .unit = "°", .components = 3, .allowed = kAnyAngleDeg}),
      eulerOrderParameter("rings"),
      declare(gimbal_keys::kLeftInterpolation,
              {.initial = "euler", .group = "between", .names = {"euler", "nlerp", "matrix", "long-way"}}),
  };
}

}  // namespace

const Lesson& gimbalLesson() {
  static const Lesson lesson{
      .schema = Schema("gimbal", gimbalParameters()),
      .groups = {{"rings", true}, {"between", true}, {.id = "converter", .converts = gimbal_keys::kAngles}},
      .overlays = {kGimbalOverlay, kLockOverlay, kNoseTrailOverlay, kRotationMapOverlay},
      .curves = {{"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}}},
      .presets = {"between-poses", "three-rings", "gimbal-lock", "flight", "shrinking-matrix", "long-way"},
      .bake = bakeAs<GimbalTake>,
      .measures = gimbalMeasures(),
  };
  return lesson;
}

}  // namespace ballrig
