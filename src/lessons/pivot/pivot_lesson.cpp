#include "lessons/pivot/pivot_lesson.h"

#include "formats/images/image_file.h"
#include "lessons/pivot/pivot_drawing.h"

namespace ballrig {

namespace {

std::vector<Parameter> parameters() {
  return {
      {.key = "image",
       .kind = ParameterKind::File,
       .initial = "",
       .group = "picture",
       .names = imageExtensions()},
      {.key = "centre",
       .kind = ParameterKind::Point,
       .initial = glm::dvec3(2, 1, 0),
       .group = "picture",
       .unit = "m",
       .components = 2,
       .allowed = kAnywhereM},
      {.key = "angle", .initial = 60.0, .group = "turn", .unit = "°", .allowed = kAnyAngleDeg},
      {.key = "pivot",
       .kind = ParameterKind::Point,
       .group = "turn",
       .unit = "m",
       .components = 2,
       .allowed = kAnywhereM,
       .suggest = [](const Document& document) { return document.value("centre"); }},
      {.key = "steps",
       .kind = ParameterKind::Choice,
       .initial = "origin-rotate-back",
       .group = "turn",
       .names = {"origin-rotate-back", "back-rotate-origin", "rotate-origin-back", "rotate-back-origin",
                 "origin-back-rotate", "back-origin-rotate"}},
      {.key = "screen", .kind = ParameterKind::Switch, .initial = false, .group = "turn", .reframes = true},
  };
}

std::shared_ptr<const Take> bake(const Document& document, Assets& assets, const std::stop_token& stop) {
  return std::make_shared<const PivotTake>(document, assets, stop);
}

}  // namespace

const Lesson& pivotLesson() {
  static const Lesson lesson{
      .schema = Schema("pivot", parameters()),
      .groups = {{"picture", true}, {"turn", true}},
      .overlays = {kFirstPlaceOverlay, kWayOverlay},
      .curves = {{"centre", "m", {{"x", "x"}, {"y", "y"}}}, {"gap", "m", {{"gap"}}}},
      .presets = {"about-centre", "about-corner", "wrong-order", "screen-axes"},
      .bake = bake,
      .planar = true,
  };
  return lesson;
}

}  // namespace ballrig
