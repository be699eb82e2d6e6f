#include "lessons/quaternion/quaternion_lesson.h"

#include "lessons/quaternion/quaternion_take.h"

namespace ballrig {

namespace {

template <Topic... Topics>
bool isAbout(const Document& document) {
  return ((topicOf(document) == Topics) || ...);
}

std::vector<Parameter> quaternionParameters() {
  constexpr Range kTurnDeg{-3600, 3600};
  return {
      declare(quaternion_keys::kTopic,
              {.initial = "half-angle", .group = "four_numbers", .names = topicNames(), .reframes = true}),
      declare(quaternion_keys::kTurn, {.initial = Track({0, 0, 60}),
                                       .group = "four_numbers",
                                       .unit = "°",
                                       .components = 3,
                                       .allowed = kTurnDeg,
                                       .scope = "quaternion"}),
      declare(quaternion_keys::kOtherTurn, {.initial = Track(),
                                            .group = "four_numbers",
                                            .unit = "°",
                                            .components = 3,
                                            .allowed = kTurnDeg,
                                            .isRelevant = isAbout<Topic::Product, Topic::Map>,
                                            .minor = true}),
      declare(quaternion_keys::kLength, {.initial = Track({1, 0, 0}),
                                         .group = "four_numbers",
                                         .allowed = {0.1, 2},
                                         .slider = {0.5, 2},
                                         .isRelevant = isAbout<Topic::UnitLength>,
                                         .minor = true,
                                         .scope = "quaternion"}),
      declare(quaternion_keys::kStage,
              {.initial = Track({1, 0, 0}),
               .group = "four_numbers",
               .allowed = {0, 1},
               .slider = {0, 1},
               .isRelevant = isAbout<Topic::Sandwich, Topic::Belt, Topic::Product, Topic::Map>})};
}

}  // namespace

const Lesson& quaternionLesson() {
  static const Lesson lesson{
      .schema = Schema("quaternion", quaternionParameters()),
      .groups = {{"four_numbers", true},
                 {.id = "arithmetic",
                  .openByDefault = true,
                  .within = "four_numbers",
                  .isRelevant = isAbout<Topic::Product>}},
      .overlays = {},
      .curves = {{"quaternion", "", {{"qw", "w"}, {"qx", "x"}, {"qy", "y"}, {"qz", "z"}}},
                 {"error", "°", {{"error_deg"}}}},
      .presets = {"half-angle", "two-halves", "full-turn", "belt", "two-turns", "unit-length", "rotation-map",
                  "map-lock"},
      .bake = bakeAs<QuaternionTake>};
  return lesson;
}

}  // namespace ballrig
