#include "course/class_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "base/embedded.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/scenes/json.h"
#include "formats/scenes/view_json.h"
#include "importers/link.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

constexpr int kClassVersion = 1;

std::string classAsset(const std::string& name) {
  return "assets/classes/" + name + ".json";
}

[[noreturn]] void refuse(const std::string& key, Message why) {
  throw InputError(std::move(why), {.key = key});
}

std::string oneOf(const std::string& key, const Json& json, std::span<const std::string> names) {
  std::string name = json.is_string() ? json.get<std::string>() : quoted(json);
  if (std::ranges::count(names, name) > 0) return name;
  constexpr std::size_t kMostListed = 6;
  if (names.size() <= kMostListed) refuse(key, {"error.choice", {excerpt(name), listed(names)}});
  refuse(key, {"error.class_name", {excerpt(name), nearestName(excerpt(name), names)}});
}

/// The members of one object, each read as the type that it must have.
class Members {
 public:
  Members(const Json& object, const std::vector<std::string>& known) : object_(object) {
    if (!object.is_object()) refuse("", {"error.class_object", {quoted(object)}});
    for (const auto& member : object.items()) oneOf("", member.key(), known);
  }

  [[nodiscard]] bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }

  [[nodiscard]] Json get(const char* key, const Json& absent, const char* error) const {
    if (has(key) && object_[key].type() != absent.type()) refuse(key, {error, {quoted(object_[key])}});
    return has(key) ? object_[key] : absent;
  }
  [[nodiscard]] Json list(const char* key) const { return get(key, Json::array(), "error.class_list"); }
  [[nodiscard]] Json object(const char* key) const { return get(key, Json::object(), "error.class_object"); }
  [[nodiscard]] bool flag(const char* key) const { return get(key, false, "error.class_flag").get<bool>(); }

  [[nodiscard]] std::optional<double> number(const char* key, const Range& allowed,
                                             const char* error = "error.class_number") const {
    if (!has(key)) return std::nullopt;
    const Json& json = object_[key];
    if (!json.is_number() || json < allowed.low || json > allowed.high)
      refuse(key, {error, {quoted(json), allowed.low, allowed.high}});
    return json.get<double>();
  }

  [[nodiscard]] Wording wording(const char* key) const {
    return has(key) ? wordingOf(key, object_[key]) : Wording();
  }

  static Wording wordingOf(const char* key, const Json& json) {
    Wording wording;
    const Json texts = json.is_object() ? json : Json{{"", json}};
    for (const auto& text : texts.items()) {
      if (!text.value().is_string()) refuse(key, {"error.class_text", {quoted(text.value())}});
      if (!text.value().get_ref<const std::string&>().empty())
        wording.byLanguage[text.key()] = text.value().get<std::string>();
    }
    return wording;
  }

 private:
  const Json& object_;
};

/// The step's scene as JSON, with `set` and `view` applied.
Json sceneJsonOf(const Json& step, const Members& members, std::string& preset) {
  if (!members.has("scene")) refuse("scene", {"error.class_scene"});
  if (!step["scene"].is_object()) preset = oneOf("scene", step["scene"], presetNames());
  Json scene = preset.empty() ? step["scene"] : parseJson(embeddedFile("assets/presets/" + preset + ".json"));
  const Json changes = members.object("set");
  for (const auto& change : changes.items()) {
    scene.erase(change.key());
    if (!change.value().is_null()) scene[change.key()] = change.value();
  }
  // As for --view, a word alone chooses the panes.
  if (members.has("view"))
    scene["view"].merge_patch(step["view"].is_string()
                                  ? Json{{"panes", oneOf("view", step["view"], panesNames())}}
                                  : members.object("view"));
  return scene;
}

void readLook(const Members& members, ClassStep& step) {
  const Lesson& lesson = lessonOf(step.document);
  std::vector<std::string> names;
  for (const Overlay& overlay : lesson.overlays) {
    names.emplace_back(overlay.id);
    step.view.overlays[names.back()] = !members.has("show") && step.view.shows(overlay);
  }
  for (const Json& overlay : members.list("show")) step.view.overlays[oneOf("show", overlay, names)] = true;
  names.clear();
  for (const ParameterGroup& group : lesson.groups) names.push_back(group.id);
  for (const Json& group : members.list("panels")) step.panels.push_back(oneOf("panels", group, names));
  step.highlight = members.get("highlight", "", "error.class_text").get<std::string>();
  step.wholeRoute = members.flag("whole_route");
}

void readWords(const Json& json, const Members& members, ClassStep& step) {
  step.caption = members.wording("caption");
  if (members.list("choices").size() > limits::kChoices)
    refuse("choices", {"error.class_choices", {limits::kChoices}});
  for (const Json& choice : members.list("choices"))
    step.choices.push_back(Members::wordingOf("choices", choice));
  if (const auto correct = members.number("correct", {1, static_cast<double>(step.choices.size())}))
    step.correct = static_cast<std::size_t>(*correct) - 1;
  const std::vector<std::string> kinds = stepKindNames();
  if (!step.choices.empty()) step.kind = StepKind::Question;
  if (members.has("kind"))
    step.kind =
        static_cast<StepKind>(std::ranges::find(kinds, oneOf("kind", json["kind"], kinds)) - kinds.begin());
  if (members.has("part") || members.has("key")) step.part = {members.wording("part")};
  if (const auto key = members.number("key", {0, 9})) step.part.key = static_cast<int>(*key);
  step.inShortForm = members.flag("short");
}

ClassStep stepOf(const Json& json, const ClassPart& part, const ClassText& source, Assets& assets) {
  const Members members(
      json, {"scene", "set", "view", "at", "play_to", "caption", "speed", "kind", "choices", "correct",
             "part", "key", "show", "panels", "highlight", "whole_route", "short"});
  std::string preset;
  const std::string text = sceneJsonOf(json, members, preset).dump();
  const SceneFile scene = source.linked
                              ? parseLinkedScene(text, {})
                              : parseScene(text, {assets.files(), source.file.parent()}, lessonSchemas());
  ClassStep step{.document = scene.document, .preset = preset, .view = scene.view, .part = part};
  if (const auto fill = lessonOf(step.document).withFileDefaults) step.document = fill(step.document, assets);
  const double endS = step.document.timing().endS();
  // The slack accepts an end time that was rounded.
  step.atS = std::min(members.number("at", {0, endS * (1 + 1e-11)}, "error.class_time").value_or(0), endS);
  if (const auto toS = members.number("play_to", {step.atS, endS * (1 + 1e-11)}, "error.class_time"))
    step.playToS = std::min(*toS, endS);
  step.speed = members.number("speed", {0.01, 10}).value_or(1);
  readLook(members, step);
  readWords(json, members, step);
  return step;
}

OrderedJson jsonOf(const Wording& wording) {
  if (wording.byLanguage.empty()) return "";
  return wording.byLanguage.size() == 1 && wording.byLanguage.contains("")
             ? OrderedJson(wording.byLanguage.at(""))
             : OrderedJson(wording.byLanguage);
}

/// Only what differs from the preset, or from the lesson's defaults.
void writeScene(const ClassStep& step, const SceneFolder& folder, OrderedJson& json) {
  const Document document = withImagesInside(step.document, folder.files);
  const Document base = step.preset.empty() ? Document(document.schema()) : presetScene(step.preset).document;
  const OrderedJson own = OrderedJson::parse(formatScene({document}, folder));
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

std::string formatStep(const ClassStep& step, bool startsPart, const SceneFolder& folder) {
  OrderedJson json;
  if (startsPart) json["part"] = jsonOf(step.part.title);
  if (startsPart && step.part.key) json["key"] = *step.part.key;
  json["caption"] = jsonOf(step.caption);
  if (step.kind != StepKind::Plain || !step.choices.empty())
    json["kind"] = stepKindNames().at(static_cast<std::size_t>(step.kind));
  for (const Wording& choice : step.choices) json["choices"].push_back(jsonOf(choice));
  if (step.correct) json["correct"] = *step.correct + 1;
  json["at"] = step.atS;
  if (step.playToS) json["play_to"] = *step.playToS;
  if (step.speed != 1) json["speed"] = step.speed;
  if (step.inShortForm) json["short"] = true;
  writeScene(step, folder, json);
  if (!step.panels.empty()) json["panels"] = step.panels;
  if (!step.highlight.empty()) json["highlight"] = step.highlight;
  if (step.wholeRoute) json["whole_route"] = true;
  std::vector<std::string> lines;
  for (const auto& member : json.items())
    lines.push_back(fmt::format("\"{}\": {}", member.key(), compactJson(member.value())));
  return fmt::format("    {{{}}}", fmt::join(lines, ",\n     "));
}

}  // namespace

InputError inStep(const InputError& error, std::size_t index) {
  return InputError({"error.class_step", {index + 1, error.asArgument()}});
}

Course parseClass(const ClassText& source, Assets& assets, const Progress& progress) {
  const Json root = parseJson(source.text);
  if (root.contains("version") && root["version"] != kClassVersion)
    refuse("version", {"error.class_version", {quoted(root["version"]), kClassVersion}});
  const Members members(root, {"class", "version", "steps"});
  const Json steps = members.list("steps");
  if (steps.size() > limits::kClassSteps) refuse("steps", {"error.class_steps", {limits::kClassSteps}});
  Course course{members.wording("class")};
  for (const Json& step : steps) {
    progress.check();
    try {
      course.steps.push_back(
          stepOf(step, course.steps.empty() ? ClassPart() : course.steps.back().part, source, assets));
    } catch (const InputError& error) {
      throw inStep(error, course.steps.size());
    }
  }
  return source.shortForm ? course.shortForm() : course;
}

std::string formatClass(const Course& course, const SceneFolder& folder) {
  std::vector<std::string> steps;
  ClassPart part;
  for (const ClassStep& step : course.steps)
    steps.push_back(formatStep(step, std::exchange(part, step.part) != step.part, folder));
  return fmt::format("{{\n  \"class\": {},\n  \"version\": {},\n  \"steps\": [\n{}\n  ]\n}}\n",
                     compactJson(jsonOf(course.title)), kClassVersion, fmt::join(steps, ",\n"));
}

std::vector<Path> inputsOf(const Course& course, const FileSystem& files) {
  std::vector<Path> all;
  for (const ClassStep& step : course.steps)
    std::ranges::copy(inputsOf(Origin(), step.document, files), std::back_inserter(all));
  return all;
}

Course builtInClass(const std::string& name, Assets& assets) {
  return parseClass({.text = std::string(embeddedFile(classAsset(name)))}, assets);
}

bool hasGuidedSteps(const std::string& lesson) {
  return std::ranges::count(embeddedNames(), classAsset(lesson)) > 0;
}

}  // namespace ballrig
