#include "lessons/ik/ik_lesson.h"

#include "base/limits.h"
#include "lessons/ik/ik_take.h"

namespace ballrig {

namespace {

bool isAnalytic(const Document& document) {
  return document[ik_keys::kSolver] == "analytic";
}
bool isCcd(const Document& document) {
  return !isAnalytic(document);
}

/// The analytic solver needs exactly two bones, so choosing it resizes the chain.
Document withTwoBones(const Document& document, const Value& solver) {
  Table bones = document[ik_keys::kBones];
  bones.resize(2, bones.front());
  return solver == Value("analytic") ? document.with(ik_keys::kBones, bones) : document;
}

Document withSolverFor(const Document& document, const Value& bones) {
  return std::get<Table>(bones).size() == 2 ? document : document.with(ik_keys::kSolver, "ccd");
}

Value poleAbove(const Document& document) {
  const double boneM = document[ik_keys::kBones].front();
  return Track(boneM * (document[ik_keys::kPlanar] ? glm::dvec3(0, 1, 0) : glm::dvec3(0, -0.5, 1)));
}

std::vector<Parameter> ikParameters() {
  return {
      declare(ik_keys::kTarget, {.initial = Track(glm::dvec3(1.4, 0.6, 0.7)),
                                 .group = "reach",
                                 .unit = "m",
                                 .components = 3,
                                 .allowed = kAnywhereM}),
      declare(ik_keys::kSolver,
              {.initial = "ccd", .group = "reach", .names = {"ccd", "analytic"}, .onChange = withTwoBones}),
      declare(ik_keys::kLeftStart, {.initial = "rest",
                                    .group = "reach",
                                    .names = {"rest", "last"},
                                    .isRelevant =
                                        [](const Document& document) {
                                          return isAnalytic(document) || !document[ik_keys::kStepwise];
                                        }}),
      declare(ik_keys::kDamping,
              {.initial = 0.5, .group = "ccd", .allowed = {0, 0.95}, .slider = {0, 0.95}, .scope = "ik"}),
      declare(ik_keys::kElbow, {.initial = "usual",
                                .group = "triangle",
                                .names = {"usual", "flipped"},
                                .isRelevant =
                                    [](const Document& document) {
                                      return isAnalytic(document) && !document.has(ik_keys::kPole);
                                    }}),
      declare(
          ik_keys::kPole,
          {.group = "triangle", .unit = "m", .components = 3, .allowed = kAnywhereM, .suggest = poleAbove}),
      declare(ik_keys::kPlanar, {.initial = false, .group = "reach"}),
      declare(ik_keys::kStepwise, {.initial = false, .group = "ccd"}),
      declare(ik_keys::kBones, {.initial = Table{1.2, 1.0},
                                .group = "chain",
                                .unit = "m",
                                .allowed = {1, limits::kBones},
                                .onChange = withSolverFor,
                                .reframes = true,
                                .fields = {{"length", {limits::kMinRadiusM, limits::kMaxRadiusM}, 0.5}}}),
      declare(ik_keys::kLimits, {.initial = Table(),
                                 .group = "limits",
                                 .unit = "°",
                                 .allowed = {0, limits::kBones},
                                 .fields = {{"joint", {0, limits::kBones - 1}, 0, {}, true},
                                            {"min", {-360, 360}, -60},
                                            {"max", {-360, 360}, 60},
                                            {"side", {0, 180}, 45, 0},
                                            {"twist", {0, 180}, 30, 0}}}),
  };
}

}  // namespace

const Lesson& ikLesson() {
  static const Lesson lesson{
      .schema = Schema("ik", ikParameters()),
      .groups = {{"reach", true},
                 {.id = "triangle", .openByDefault = true, .within = "reach", .isRelevant = isAnalytic},
                 {.id = "ccd", .within = "reach", .isRelevant = isCcd},
                 {"chain", true},
                 {.id = "limits",
                  .isFeatured =
                      [](const Document& document) { return !document[ik_keys::kLimits].empty(); }}},
      .overlays = {kConstructionOverlay, kJointLimitsOverlay, kTargetPathOverlay},
      .curves = {},
      .presets = {"ccd-follow", "ccd-steps", "two-bones", "pole-target", "clamp-jump", "hinges"},
      .bake = bakeAs<IkTake>,
  };
  return lesson;
}

}  // namespace ballrig
