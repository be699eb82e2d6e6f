#include "lessons/pivot/pivot_lesson.h"

#include "formats/images/image_file.h"
#include "lessons/pivot/pivot_take.h"

namespace ballrig {

namespace {

std::vector<Parameter> pivotParameters() {
  return {
      declare(pivot_keys::kImage, {.initial = "", .group = "picture", .names = imageExtensions()}),
      declare(pivot_keys::kCentre, {.initial = glm::dvec3(2, 1, 0),
                                    .group = "picture",
                                    .unit = "m",
                                    .components = 2,
                                    .allowed = kAnywhereM}),
      declare(pivot_keys::kAngle, {.initial = 60.0, .group = "turn", .unit = "°", .allowed = kAnyAngleDeg}),
      declare(pivot_keys::kPivot,
              {.group = "turn",
               .unit = "m",
               .components = 2,
               .allowed = kAnywhereM,
               .suggest = [](const Document& document) { return document.value(pivot_keys::kCentre); }}),
      declare(pivot_keys::kSteps,
              {.initial = "origin-rotate-back",
               .group = "turn",
               .names = {"origin-rotate-back", "back-rotate-origin", "rotate-origin-back",
                         "rotate-back-origin", "origin-back-rotate", "back-origin-rotate"}}),
      declare(pivot_keys::kScreen, {.initial = false, .group = "turn", .reframes = true}),
  };
}

std::shared_ptr<const Take> bakePivot(const Document& document, Assets& assets, const Progress& progress) {
  return std::make_shared<const PivotTake>(document, assets, progress);
}

}  // namespace

const Lesson& pivotLesson() {
  static const Lesson lesson{
      .schema = Schema("pivot", pivotParameters()),
      .groups = {{"picture", true}, {"turn", true}},
      .overlays = {kFirstPlaceOverlay, kPivotPathOverlay},
      .curves = {{"centre", "m", {{"x", "x"}, {"y", "y"}}}, {"gap", "m", {{"gap"}}}},
      .presets = {"about-centre", "about-corner", "wrong-order", "screen-axes"},
      .bake = bakePivot,
      .planar = true,
  };
  return lesson;
}

}  // namespace ballrig
