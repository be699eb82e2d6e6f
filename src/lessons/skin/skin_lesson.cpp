#include "lessons/skin/skin_lesson.h"

#include "lessons/skin/skin_take.h"

namespace ballrig {

namespace {

bool isArm(const Document& document) {
  return document[skin_keys::kRig] == "arm";
}

Parameter elbowAngle(TrackKey key, double usualDeg) {
  return declare(key, {.initial = Track(),
                       .group = "pose",
                       .unit = "°",
                       .allowed = kAnyAngleDeg,
                       .slider = {-usualDeg, usualDeg}});
}

Parameter armAngles(TrackKey key) {
  return declare(key, {.initial = Track(),
                       .group = "arm",
                       .unit = "°",
                       .components = 3,
                       .allowed = kAnyAngleDeg,
                       .minor = true});
}

Parameter paintedWeights(const SkinnedLimb& limb) {
  const auto vertices = static_cast<double>(limb.restM.size());
  std::vector<Field> fields{{"vertex", {0, vertices - 1}, 0, {}, true}};
  for (const std::string& bone : limb.boneNames) fields.push_back({bone, {0, 1}, 0, 0});
  return declare(limb.weightsKey,
                 {.initial = Table(), .allowed = {0, vertices}, .fields = std::move(fields)});
}

std::vector<Parameter> skinParameters() {
  return {
      declare(skin_keys::kRig,
              {.initial = "tube", .group = "pose", .names = {"tube", "arm"}, .reframes = true}),
      declare(skin_keys::kLeftBinding, {.initial = "linear", .group = "pose", .names = {"linear", "rigid"}}),
      elbowAngle(skin_keys::kTwist, 180),
      elbowAngle(skin_keys::kBend, 160),
      armAngles(skin_keys::kShoulder),
      armAngles(skin_keys::kWrist),
      declare(skin_keys::kBlend,
              {.initial = 0.8, .group = "weights", .unit = "m", .allowed = {0.01, 2}, .slider = {0.1, 2}}),
      paintedWeights(tubeLimb()),
      paintedWeights(armLimb()),
  };
}

BakedCurves bothOf(const std::string& measure) {
  return {measure, "", {{"linear_" + measure, "LBS"}, {"dual_" + measure, "DQS"}}};
}

}  // namespace

const Lesson& skinLesson() {
  static const Lesson lesson{
      .schema = Schema("skin", skinParameters()),
      .groups = {{"pose", true}, {"weights", true}, {.id = "arm", .within = "pose", .isRelevant = isArm}},
      .overlays = {kPoseRingsOverlay, kBoneColoursOverlay, kSkeletonOverlay, kThinnestOverlay},
      .curves = {bothOf("thickness"), bothOf("volume")},
      .presets = {"candy-wrapper", "thin-elbow", "dual-bulge", "rigid-binding", "waving-arm"},
      .bake = bakeAs<SkinTake>,
      .toolSettings = weightSettings(),
      .actions = weightActions(),
  };
  return lesson;
}

}  // namespace ballrig
