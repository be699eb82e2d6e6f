#include "lessons/roll/roll_lesson.h"

#include "base/limits.h"
#include "formats/images/image_file.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_overlays.h"
#include "lessons/roll/world_parameters.h"
#include "math/track_edits.h"
#include "motion/rolling/two_methods.h"

namespace ballrig {

namespace {

bool isScripted(const Document& document) {
  return document.text("left_method") == "script";
}

bool isDriven(const Document& document) {
  return document.text("driver") != "keys";
}

bool hasOwnFloor(const Document& document) {
  return std::ranges::any_of(document.schema().parameters, [&](const Parameter& parameter) {
    return parameter.group == "floor" && document.value(parameter.key) != parameter.initial;
  });
}

Parameter expression(int axis) {
  return {.key = EulerRig::keyOf(axis),
          .kind = ParameterKind::Expression,
          .initial = eulerExpressions().at(static_cast<std::size_t>(axis)),
          .group = "euler",
          .unit = "rad",
          .names = EulerRig::variables(),
          .isRelevant = [](const Document& document) { return !isScripted(document); }};
}

std::vector<Parameter> parameters() {
  std::vector<Parameter> all{
      {.key = "position",
       .kind = ParameterKind::Track,
       .initial = Track(),
       .group = "ball",
       .unit = "m",
       .components = 2,
       .allowed = kAnywhereM,
       .isRelevant = [](const Document& document) { return document.text("driver") != "free"; }},
      {.key = "radius",
       .kind = ParameterKind::Track,
       .initial = Track({1, 0, 0}),
       .group = "ball",
       .unit = "m",
       .allowed = {limits::kMinRadiusM, limits::kMaxRadiusM},
       .slider = {0.2, 3}},
      {.key = "shape",
       .kind = ParameterKind::Track,
       .initial = Track(glm::dvec3(1)),
       .group = "ball",
       .components = 3,
       .allowed = {0.01, 100},
       .minor = true},
      {.key = "texture",
       .kind = ParameterKind::File,
       .initial = "",
       .group = "ball",
       .names = imageExtensions()},
      eulerOrderParameter("euler"),
      expression(0),
      expression(1),
      expression(2),
      {.key = "stepping",
       .kind = ParameterKind::Choice,
       .initial = "exact",
       .group = "quaternion",
       .names = {"exact", "per-frame"}},
      {.key = "compare_position",
       .kind = ParameterKind::Track,
       .group = "why",
       .unit = "m",
       .components = 2,
       .allowed = kAnywhereM,
       .suggest =
           [](const Document& document) { return Value(withMovesReversed(document.track("position"))); }},
      {.key = "left_method",
       .kind = ParameterKind::Choice,
       .initial = "expressions",
       .group = "script",
       .names = {"expressions", "script"}},
  };
  for (const auto& mistake : mistakeKeys())
    all.push_back({.key = mistake.first,
                   .kind = ParameterKind::Switch,
                   .initial = false,
                   .group = "mistakes",
                   .isRelevant = isScripted});
  std::ranges::move(worldParameters(), std::back_inserter(all));
  return all;
}

std::shared_ptr<const Take> bake(const Document& document, Assets& assets, const std::stop_token& stop) {
  return std::make_shared<const RollTake>(document, assets, stop);
}

}  // namespace

const Lesson& rollLesson() {
  static const Lesson lesson{
      .schema = Schema("roll", parameters()),
      .groups = {{"ball", true},
                 {"euler", true},
                 {.id = "floor", .isFeatured = hasOwnFloor},
                 {.id = "driver", .isFeatured = isDriven},
                 {.id = "spring",
                  .within = "driver",
                  .isRelevant = [](const Document& document) { return document.text("driver") == "spring"; }},
                 {.id = "follower",
                  .within = "driver",
                  .isRelevant =
                      [](const Document& document) { return document.text("driver") == "follower"; }},
                 {.id = "free",
                  .within = "driver",
                  .isRelevant = [](const Document& document) { return document.text("driver") == "free"; }},
                 {.id = "start", .within = "driver", .isRelevant = isDriven},
                 {.id = "walls", .within = "driver", .isRelevant = isDriven},
                 {"why"},
                 {.id = "script", .isFeatured = isScripted},
                 {.id = "mistakes", .within = "script"},
                 {.id = "frame_rate", .within = "script"},
                 {.id = "quaternion", .within = "script"}},
      .overlays = {kRingsOverlay,     kPathOverlay,     kTicksOverlay,    kSlipOverlay,      kAxesOverlay,
                   kTraceOverlay,     kGhostOverlay,    kOdometerOverlay, kLockLinesOverlay, kSlipMapOverlay,
                   kFirstPoseOverlay, kLeftoverOverlay, kVectorsOverlay,  kAsideOverlay,     kHeadingOverlay,
                   kMaxOverlay,       kGizmoOverlay,    kForcesOverlay,   kShortcutOverlay,  kBlendOverlay,
                   kBounceOverlay},
      .curves = {{"euler", "°", {{"euler_x", "x"}, {"euler_y", "y"}, {"euler_z", "z"}}},
                 {"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}},
                 {"slip", "m/s", {{"euler_slip"}}}},
      .presets = {"opening", "one-axis", "diagonal", "corner", "closed-square", "circle", "figure-of-eight",
                  "growing-radius", "backwards", "two-routes", "three-laps", "script"},
      .presetGroups = {{"surfaces",
                        {"hills", "ramp", "bowl", "saddle", "groove", "moving-floor", "ellipsoid", "squash"}},
                       {"drivers",
                        {"follower", "target-behind", "spring", "three-dampings", "stiff-spring", "billiards",
                         "one-bounce", "corner-rest"}}},
      .bake = bake,
  };
  return lesson;
}

}  // namespace ballrig
