#include "lessons/roll/roll_lesson.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/images/image_file.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/model/rotation_source.h"
#include "math/track_edits.h"
#include "motion/rolling/mistakes.h"
#include "roll/two_methods.h"
#include "scene/rotation_map.h"

namespace ballrig {

namespace {

bool isScripted(const Document& document) {
  return document[roll_keys::kLeftMethod] == "script";
}

bool isDriven(const Document& document) {
  return document[roll_keys::kDriver] != "keys";
}

bool hasOwnFloor(const Document& document) {
  return std::ranges::any_of(document.schema().parameters, [&](const Parameter& parameter) {
    return parameter.group == "floor" && document.value(parameter.key) != parameter.initial;
  });
}

bool hasOwnShape(const Document& document) {
  return document[roll_keys::kShape] != Track(glm::dvec3(1));
}

bool hasStartRotation(const Document& document) {
  return document[roll_keys::kStartRotation] != glm::dvec3(0);
}

Parameter expression(std::size_t axis) {
  return declare(roll_keys::kExpressions.at(axis), {.initial = eulerExpressions().at(axis),
                                                    .group = "euler",
                                                    .unit = "rad",
                                                    .names = AngleExpressions::variables(),
                                                    .isRelevant = [](const Document& document) {
                                                      return document[roll_keys::kLeftMethod] ==
                                                             "expressions";
                                                    }});
}

std::vector<Parameter> rollParameters() {
  std::vector<Parameter> all{
      declare(
          roll_keys::kPosition,
          {.initial = Track(),
           .group = "ball",
           .unit = "m",
           .components = 2,
           .allowed = kAnywhereM,
           .isRelevant = [](const Document& document) { return document[roll_keys::kDriver] != "free"; }}),
      declare(roll_keys::kRadius, {.initial = Track({1, 0, 0}),
                                   .group = "ball",
                                   .unit = "m",
                                   .allowed = {limits::kMinRadiusM, limits::kMaxRadiusM},
                                   .slider = {0.2, 3}}),
      declare(roll_keys::kStartRotation, {.initial = glm::dvec3(0),
                                          .group = "start_rotation",
                                          .unit = "°",
                                          .components = 3,
                                          .allowed = kAnyAngleDeg}),
      declare(roll_keys::kShape, {.initial = Track(glm::dvec3(1)),
                                  .group = "shape",
                                  .components = 3,
                                  .allowed = {0.01, 100},
                                  .minor = true}),
      declare(roll_keys::kTexture, {.initial = "", .group = "shape", .names = imageExtensions()}),
      eulerOrderParameter("euler"),
      expression(0),
      expression(1),
      expression(2),
      declare(roll_keys::kStepping,
              {.initial = "exact", .group = "quaternion", .names = {"exact", "per-frame"}}),
      declare(roll_keys::kComparePosition, {.group = "why",
                                            .unit = "m",
                                            .components = 2,
                                            .allowed = kAnywhereM,
                                            .suggest =
                                                [](const Document& document) {
                                                  return Value(
                                                      withMovesReversed(document[roll_keys::kPosition]));
                                                }}),
      declare(
          roll_keys::kLeftMethod,
          {.initial = "expressions", .group = "script", .names = rotationSourceNames(), .unlisted = "keys"}),
      declare(roll_keys::kScript, {.initial = "", .group = "script"}),
      declare(roll_keys::kLeftRotation,
              {.initial = Track(), .unit = "°", .components = 3, .allowed = kAnyAngleDeg, .minor = true}),
      declare(roll_keys::kExercise, {.initial = false}),
      declare(roll_keys::kWithholdAnswer, {.initial = false}),
      declare(roll_keys::kOtherScript, {.initial = ""}),
  };
  for (const Mistake& mistake : knownMistakes()) {
    if (mistake.sceneKey.empty()) continue;
    all.push_back(declare(SwitchKey{mistake.sceneKey},
                          {.initial = false, .group = "mistakes", .isRelevant = usesBuiltInRule}));
  }
  all.push_back(declare(roll_keys::kScriptJump,
                        {.initial = false, .group = "mistakes", .isRelevant = usesBuiltInRule}));
  std::ranges::move(worldParameters(), std::back_inserter(all));
  return all;
}

std::shared_ptr<const Take> bakeRoll(const Document& document, Assets& assets, const Progress& progress) {
  return std::make_shared<const RollTake>(document, assets, progress);
}

}  // namespace

bool usesBuiltInRule(const Document& document) {
  return isScripted(document) && trimmed(document[roll_keys::kScript]).empty() &&
         !document[roll_keys::kExercise];
}

const Lesson& rollLesson() {
  static const Lesson lesson{
      .schema = Schema("roll", rollParameters()),
      .groups =
          {{"ball", true},
           {"euler", true},
           {"contact", true},
           {.id = "start_rotation", .isFeatured = hasStartRotation},
           {.id = "shape", .isFeatured = hasOwnShape},
           {.id = "floor", .isFeatured = hasOwnFloor},
           {.id = "driver", .isFeatured = isDriven},
           {.id = "spring",
            .within = "driver",
            .isRelevant = [](const Document& document) { return document[roll_keys::kDriver] == "spring"; }},
           {.id = "follower",
            .within = "driver",
            .isRelevant =
                [](const Document& document) { return document[roll_keys::kDriver] == "follower"; }},
           {.id = "free",
            .within = "driver",
            .isRelevant = [](const Document& document) { return document[roll_keys::kDriver] == "free"; }},
           {.id = "start", .within = "driver", .isRelevant = isDriven},
           {.id = "walls", .within = "driver", .isRelevant = isDriven},
           {"why"},
           {.id = "script", .isFeatured = isScripted},
           {.id = "mistakes", .within = "script"},
           {.id = "frame_rate", .within = "script"},
           {.id = "quaternion", .within = "script"}},
      .overlays = {kRingsOverlay,    kSkidOverlay,       kPrintOverlay,   kContactOverlay,
                   kVerdictOverlay,  kPathOverlay,       kTicksOverlay,   kSlipOverlay,
                   kAxesOverlay,     kTraceOverlay,      kGhostOverlay,   kRotationMapOverlay,
                   kOdometerOverlay, kLockLinesOverlay,  kSlipMapOverlay, kFirstPoseOverlay,
                   kLeftoverOverlay, kOtherOrderOverlay, kVectorsOverlay, kAsideOverlay,
                   kHeadingOverlay,  kMaxOverlay,        kGizmoOverlay,   kForcesOverlay,
                   kShortcutOverlay, kBlendOverlay,      kBounceOverlay},
      .curves = {{"euler", "°", {{"euler_x", "x"}, {"euler_y", "y"}, {"euler_z", "z"}}},
                 {"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}},
                 {"slip", "m/s", {{"euler_slip"}}}},
      .presets = {"opening", "one-axis", "diagonal", "corner", "closed-square", "circle", "figure-of-eight",
                  "growing-radius", "backwards", "two-routes", "three-laps", "script", "aim-and-spin",
                  "exercise"},
      .presetGroups = {{"surfaces",
                        {"hills", "ramp", "bowl", "saddle", "groove", "moving-floor", "ellipsoid", "squash"}},
                       {"drivers",
                        {"follower", "target-behind", "spring", "three-dampings", "stiff-spring", "billiards",
                         "one-bounce", "corner-rest"}}},
      .bake = bakeRoll,
      .actions = poseActions(),
      .derivedRows = {poseRow()},
      .measures = rollMeasures(),
  };
  return lesson;
}

}  // namespace ballrig
