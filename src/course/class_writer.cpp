#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "course/class_file.h"
#include "course/class_images.h"
#include "course/exhibits.h"
#include "formats/scenes/json.h"
#include "formats/scenes/scene_json.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

using OrderedJson = nlohmann::ordered_json;

/// A field may have been cut in the middle of a character.
OrderedJson asUtf8(const OrderedJson& typed) {
  return OrderedJson::parse(typed.dump(-1, ' ', false, OrderedJson::error_handler_t::replace));
}

OrderedJson jsonOf(Wording wording) {
  // The reader leaves these out too.
  std::erase_if(wording.byLanguage, [](const auto& text) { return text.second.empty(); });
  if (wording.byLanguage.empty()) return "";
  const bool forAll = wording.byLanguage.size() == 1 && wording.byLanguage.contains("");
  return asUtf8(forAll ? OrderedJson(wording.byLanguage.at("")) : OrderedJson(wording.byLanguage));
}

OrderedJson jsonOf(const Goal& goal) {
  OrderedJson json{{"do", goalKindNames().at(static_cast<std::size_t>(goal.kind))}};
  for (const glm::dvec3& place : goal.throughM) json["through"].push_back({place.x, place.y});
  if (goal.toS) json["to"] = *goal.toS;
  if (goal.kind == GoalKind::Pose) json["turn"] = goal.turnDeg;
  if (goal.done != Wording()) json["done"] = jsonOf(goal.done);
  return json;
}

bool hasReasons(const ClassStep& step) {
  return std::ranges::any_of(step.choices, [](const Choice& choice) { return choice.reason != Wording(); });
}

/// A class is written as the lowest version that holds it, so that earlier releases open it if they can.
int lowestVersion(const Course& course, bool hasImages) {
  const auto isForLearners = [](const ClassStep& step) { return step.goal || hasReasons(step); };
  if (course.alone || std::ranges::any_of(course.steps, isForLearners)) return 3;
  return hasImages || course.holdsAnswers ? 2 : 1;
}

/// Only what differs from the preset, or from the lesson's defaults.
void writeScene(const ClassStep& step, const SceneFolder& folder, ClassImages& images, OrderedJson& json) {
  Document document = step.document;
  OrderedJson shown = OrderedJson::object();
  for (const Parameter& parameter : document.schema().parameters) {
    const auto uri =
        takesImage(parameter) ? images.of(step.document.text(parameter.key), folder.files) : nullptr;
    if (!uri) continue;
    requireReadableSize(images.bytes);
    shown[parameter.key]["image"] =
        std::to_string(std::ranges::find(images.inOrder, uri) - images.inOrder.begin() + 1);
    document = document.with(parameter.key, kEmptyUri);
  }
  const Document base = step.preset.empty() ? Document(document.schema()) : presetScene(step.preset).document;
  OrderedJson own = OrderedJson::parse(formatScene({document}, folder));
  own.update(shown);
  const bool fromPreset = !step.preset.empty() && &base.schema() == &document.schema();
  json["scene"] = fromPreset ? OrderedJson(step.preset)
                             : OrderedJson{{"version", own["version"]}, {"lesson", own["lesson"]}};
  for (const Parameter& parameter : document.schema().parameters) {
    if (document.value(parameter.key) == (fromPreset ? base.value(parameter.key) : parameter.initial))
      continue;
    if (fromPreset || own.contains(parameter.key))
      json[fromPreset ? "set" : "scene"][parameter.key] = own.value(parameter.key, OrderedJson());
  }
  View view = step.view;
  view.overlays.clear();
  json["view"] = viewToJson(view);
  json["show"] = OrderedJson::array();
  for (const Overlay& overlay : lessonOf(document).overlays) {
    if (step.view.shows(overlay)) json["show"].push_back(overlay.id);
  }
}

std::string formatStep(const ClassStep& step, bool startsPart, const SceneFolder& folder,
                       ClassImages& images) {
  OrderedJson json;
  if (startsPart) json["part"] = jsonOf(step.part.title);
  if (startsPart && step.part.key) json["key"] = *step.part.key;
  json["caption"] = jsonOf(step.caption);
  if (step.kind != StepKind::Plain || !step.choices.empty())
    json["kind"] = stepKindNames().at(static_cast<std::size_t>(step.kind));
  for (const Choice& choice : step.choices) {
    json["choices"].push_back(jsonOf(choice.words));
    if (hasReasons(step)) json["reasons"].push_back(jsonOf(choice.reason));
  }
  if (step.goal) json["goal"] = jsonOf(*step.goal);
  if (step.correct && *step.correct < step.choices.size()) json["correct"] = *step.correct + 1;
  json["at"] = step.atS;
  if (step.playToS) json["play_to"] = *step.playToS;
  if (step.speed != 1) json["speed"] = step.speed;
  if (step.inShortForm) json["short"] = true;
  writeScene(step, folder, images, json);
  for (const std::string& panel : step.panels) {
    // The step may have had a scene of another lesson when it was given the panel.
    if (std::ranges::count(panelNamesOf(step.document), panel) > 0) json["panels"].push_back(panel);
  }
  if (!step.highlight.empty()) json["highlight"] = step.highlight;
  if (step.wholeRoute) json["whole_route"] = true;
  std::vector<std::string> lines;
  for (const auto& member : json.items())
    lines.push_back(fmt::format("\"{}\": {}", member.key(), compactJson(member.value())));
  return withComments(fmt::format("    {{\n      {}\n    }}", fmt::join(lines, ",\n      ")), step.comments);
}

}  // namespace

std::string formatClass(const Course& course, const SceneFolder& folder) {
  if (course.steps.size() > limits::kClassSteps)
    refuseMember("steps", {"error.class_steps", {limits::kClassSteps}});
  ClassImages images;
  std::vector<std::string> steps;
  std::size_t bytes = 0;
  ClassPart part;
  for (const ClassStep& step : course.steps) {
    steps.push_back(formatStep(step, std::exchange(part, step.part) != step.part, folder, images));
    requireReadableSize(bytes += steps.back().size());
  }
  std::string text =
      fmt::format("{{\n  \"class\": {},\n  \"version\": {},\n{}{}  \"steps\": [\n{}\n  ]",
                  compactJson(jsonOf(course.title)), lowestVersion(course, !images.inOrder.empty()),
                  course.holdsAnswers ? "  \"answers\": true,\n" : "",
                  course.alone ? "  \"alone\": true,\n" : "", fmt::join(steps, ",\n"));
  // Last, so that the steps can be read in a text editor.
  for (std::size_t i = 0; i < images.inOrder.size(); ++i)
    text += fmt::format("{}\n    \"{}\": {}", i == 0 ? ",\n  \"images\": {" : ",", i + 1,
                        nlohmann::json(std::get<std::string>(*images.inOrder[i])).dump());
  text = withComments(text + (images.inOrder.empty() ? "\n}\n" : "\n  }\n}\n"), course.comments);
  requireReadable(text);
  return text;
}

std::vector<Path> inputsOf(const Course& course, const FileSystem& files) {
  std::vector<Path> all;
  for (const ClassStep& step : course.steps)
    std::ranges::copy(inputsOf(Origin(), step.document, files), std::back_inserter(all));
  return all;
}

}  // namespace ballrig
