#include "lessons/morph/morph_lesson.h"

#include "lessons/morph/morph_take.h"

namespace ballrig {

namespace {

template <std::size_t Slot>
bool hasTarget(const Document& document) {
  return !document[morph_keys::kTargets.at(Slot)].empty();
}

/// A target file fits only the base it was made for, so changing the base resets each to a built-in target.
Document withoutTargetFiles(const Document& document, const Value& /*base*/) {
  Document cleared = document;
  for (const FileKey key : morph_keys::kTargets) {
    const Parameter& parameter = document.schema()[key];
    if (!parameter.isExample(document[key]))
      cleared = cleared.with(key, std::get<std::string>(parameter.initial));
  }
  return cleared;
}

std::vector<Parameter> morphParameters() {
  constexpr std::array kInUse{hasTarget<0>, hasTarget<1>, hasTarget<2>, hasTarget<3>};
  std::vector<Parameter> all{declare(morph_keys::kBase, {.initial = "builtin:fish",
                                                         .group = "targets",
                                                         .names = {".obj"},
                                                         .examples = {{"fish", "builtin:fish"}},
                                                         .onChange = withoutTargetFiles,
                                                         .reframes = true})};
  for (std::size_t slot = 0; slot < kMorphSlots; ++slot) {
    all.push_back(declare(morph_keys::kTargets.at(slot), {.initial = slot == 0 ? "builtin:turned" : "",
                                                          .group = "targets",
                                                          .names = {".obj"},
                                                          .examples = madeTargetNames(),
                                                          .reframes = true}));
    all.push_back(declare(morph_keys::kWeights.at(slot), {.initial = Track(),
                                                          .group = "targets",
                                                          .allowed = {-2, 2},
                                                          .slider = {0, 1},
                                                          .isRelevant = kInUse.at(slot),
                                                          .minor = slot > 0}));
  }
  return all;
}

std::shared_ptr<const Take> bakeMorph(const Document& document, Assets& assets, const Progress& progress) {
  return std::make_shared<const MorphTake>(document, morphSetOf(document, assets), progress);
}

}  // namespace

const Lesson& morphLesson() {
  static const Lesson lesson{
      .schema = Schema("morph", morphParameters()),
      .groups = {{"targets", true}},
      .overlays = {kTargetSlidersOverlay, kVertexPathsOverlay},
      .curves = {{"volume", "", {{"linear_volume", "lerp"}, {"turned_volume", "slerp"}}}},
      .presets = {"turning-fish", "belly-up", "mixed-targets"},
      .bake = bakeMorph,
  };
  return lesson;
}

}  // namespace ballrig
