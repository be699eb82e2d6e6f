#include <algorithm>
#include <map>

#include "base/embedded.h"
#include "base/limits.h"
#include "base/strings.h"
#include "course/class_file.h"
#include "course/class_images.h"
#include "course/exhibits.h"
#include "formats/scenes/json.h"
#include "formats/scenes/scene_json.h"
#include "formats/web_text.h"
#include "importers/link.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

/// Version 2 added `images` and `answers`, and version 3 `alone`, `goal` and `reasons`.
constexpr int kClassVersion = 3;

std::string classAsset(const std::string& name) {
  return "assets/classes/" + name + ".json";
}

Wording wordingOf(const char* key, const Json& json) {
  Wording wording;
  const Json texts = json.is_object() ? json : Json{{"", json}};
  for (const auto& text : texts.items()) {
    if (!text.value().is_string()) refuseMember(key, {"error.member_text", {quoted(text.value())}});
    if (!text.value().get_ref<const std::string&>().empty())
      wording.byLanguage[text.key()] = text.value().get<std::string>();
  }
  return wording;
}

Wording wordingIn(const Members& members, const char* key) {
  return members.has(key) ? wordingOf(key, members[key]) : Wording();
}

/// The step's scene as JSON, with `set` and `view` applied.
Json sceneJsonOf(const Members& members, std::string& preset) {
  if (!members.has("scene")) refuseMember("scene", {"error.class_scene"});
  if (!members["scene"].is_object()) preset = oneOf("scene", members["scene"], presetNames());
  Json scene =
      preset.empty() ? members["scene"] : parseJson(embeddedFile("assets/presets/" + preset + ".json"));
  const Json& changes = members.object("set");
  for (const auto& change : changes.items()) {
    scene.erase(change.key());
    if (!change.value().is_null()) scene[change.key()] = change.value();
  }
  // As for --view, a word alone chooses the panes.
  if (members.has("view"))
    scene["view"].merge_patch(members["view"].is_string()
                                  ? Json{{"panes", oneOf("view", members["view"], panesNames())}}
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
  names = panelNamesOf(step.document);
  for (const Json& group : members.list("panels")) step.panels.push_back(oneOf("panels", group, names));
  step.highlight = members.text("highlight");
  step.wholeRoute = members.flag("whole_route");
}

void readWords(const Members& members, ClassStep& step) {
  step.caption = wordingIn(members, "caption");
  if (members.list("choices").size() > limits::kChoices)
    refuseMember("choices", {"error.class_choices", {limits::kChoices}});
  for (const Json& choice : members.list("choices")) step.choices.push_back({wordingOf("choices", choice)});
  const Json& reasons = members.list("reasons");
  if (!reasons.empty() && reasons.size() != step.choices.size())
    refuseMember("reasons", {"error.class_reasons", {step.choices.size(), reasons.size()}});
  for (std::size_t i = 0; i < reasons.size(); ++i) step.choices[i].reason = wordingOf("reasons", reasons[i]);
  if (const auto correct = members.wholeNumber("correct", {1, static_cast<double>(step.choices.size())}))
    step.correct = static_cast<std::size_t>(*correct) - 1;
  const std::vector<std::string> kinds = stepKindNames();
  if (!step.choices.empty()) step.kind = StepKind::Question;
  if (members.has("kind"))
    step.kind = static_cast<StepKind>(std::ranges::find(kinds, oneOf("kind", members["kind"], kinds)) -
                                      kinds.begin());
  if (members.has("part") || members.has("key")) step.part = {wordingIn(members, "part")};
  if (const auto key = members.wholeNumber("key", {0, 9})) step.part.key = *key;
  step.inShortForm = members.flag("short");
}

glm::dvec3 placeOf(const Json& json) {
  const auto isCoordinate = [](const Json& number) {
    return number.is_number() && std::abs(number.get<double>()) <= limits::kCoordinateM;
  };
  if (!json.is_array() || json.size() != 2 || !isCoordinate(json[0]) || !isCoordinate(json[1]))
    refuseMember("through", {"error.goal_place", {quoted(json)}});
  return {json[0].get<double>(), json[1].get<double>(), 0};
}

Goal goalOf(const Json& json) {
  const Members members(json, {"do", "through", "to", "turn", "done"});
  const std::vector<std::string> kinds = goalKindNames();
  const std::string kind = oneOf("do", members["do"], kinds);
  for (const auto& [key, owner] : {std::pair("through", "roll"), {"to", "scrub"}, {"turn", "pose"}}) {
    if (members.has(key) && kind != owner) refuseMember(key, {"error.goal_key", {owner, kind}});
  }
  Goal goal{.kind = static_cast<GoalKind>(std::ranges::find(kinds, kind) - kinds.begin()),
            .toS = members.number("to", {0, limits::kDurationS}, "error.class_time"),
            .done = wordingIn(members, "done")};
  goal.turnDeg = members.number("turn", {-180, 180}).value_or(goal.turnDeg);
  if (members.list("through").size() > limits::kGoalPlaces)
    refuseMember("through", {"error.goal_places", {limits::kGoalPlaces}});
  for (const Json& place : members.list("through")) goal.throughM.push_back(placeOf(place));
  return goal;
}

class StepReader {
 public:
  StepReader(const ClassText& source, Assets& assets, const Json& images) : source_(source), assets_(assets) {
    for (const auto& image : images.items()) {
      if (!image.value().is_string() || !isDataUri(image.value().get_ref<const std::string&>()))
        refuseMember("images", {"error.class_image", {quoted(image.value())}});
      named_[image.key()] = images_.add(image.value().get_ref<const std::string&>());
    }
  }

  ClassStep read(const Json& json, const ClassPart& part) {
    const Members members(
        json, {"scene", "set", "view", "at", "play_to", "caption", "speed", "kind", "choices", "correct",
               "part", "key", "show", "panels", "highlight", "whole_route", "short", "reasons", "goal"});
    std::string preset;
    const SceneFile scene = sceneOf(sceneJsonOf(members, preset));
    ClassStep step{
        .document = withDefaults(scene.document), .preset = preset, .view = scene.view, .part = part};
    const double endS = step.endS().value_or(limits::kDurationS);
    const auto time = [&](const char* key) {
      const std::optional<double> timeS = members.number(key, {0, limits::kDurationS}, "error.class_time");
      // The slack accepts an end time that was rounded.
      return timeS > endS && timeS <= endS * (1 + 1e-11) ? endS : timeS;
    };
    step.atS = time("at").value_or(0);
    step.playToS = time("play_to");
    step.speed = members.number("speed", {0.01, 10}).value_or(1);
    readLook(members, step);
    readWords(members, step);
    if (members.has("goal")) step.goal = goalOf(members.object("goal"));
    return step;
  }

 private:
  SceneFile sceneOf(Json json) {
    std::map<std::string, ClassImages::Uri> shown;
    for (const auto& member : json.items()) {
      if (member.key() == "view" || !member.value().contains("image")) continue;
      const Members members(member.value(), {"image"});
      const std::string name = members.text("image");
      if (!named_.contains(name)) refuseMember(member.key(), {"error.class_no_image", {excerpt(name)}});
      shown[member.key()] = named_[name];
      member.value() = kEmptyUri;
    }
    SceneFile scene =
        source_.linked ? parseLinkedScene(json.dump(), {})
                       : parseScene(json.dump(), {assets_.files(), source_.file.parent()}, lessonSchemas());
    for (const Parameter& parameter : scene.document.schema().parameters) {
      const std::string& key = parameter.key;
      if (shown.contains(key) && !takesImage(parameter)) refuseMember(key, {"error.data_uri"});
      if (takesImage(parameter) && isDataUri(scene.document.text(key)))
        scene.document = scene.document.withShared(
            key, shown.contains(key) ? shown[key] : images_.add(scene.document.text(key)));
    }
    return scene;
  }

  /// A clip that cannot be read leaves the scene as it was written. Its bake reports the fault.
  Document withDefaults(const Document& document) {
    try {
      const auto fill = lessonOf(document).withFileDefaults;
      return fill != nullptr ? fill(document, assets_) : document;
    } catch (const InputError&) {
      return document;
    }
  }

  const ClassText& source_;
  Assets& assets_;
  ClassImages images_;
  std::map<std::string, ClassImages::Uri> named_;
};

/// Gives each step the comments that are its own, so that they move with it.
void readClassComments(std::string_view text, Course& course) {
  for (const SceneComment& comment : readComments(text)) {
    const double number = comment.key == "steps" ? parseNumber(comment.item).value_or(0) : 0;
    if (number < 1 || number > static_cast<double>(course.steps.size())) {
      course.comments.push_back(comment);
      continue;
    }
    course.steps[static_cast<std::size_t>(number) - 1].comments.push_back(
        {comment.text, comment.member, "",
         comment.member.empty() ? SceneComment::Position::Top : comment.position});
  }
}

}  // namespace

InputError inStep(const InputError& error, std::size_t index) {
  return InputError({"error.class_step", {index + 1, error.asArgument()}});
}

Course parseClass(const ClassText& source, Assets& assets, const Progress& progress) {
  const Json root = parseJson(source.text);
  if (root.contains("version") && root["version"] != 1 && root["version"] != 2 &&
      root["version"] != kClassVersion)
    refuseMember("version", {"error.class_version", {quoted(root["version"]), kClassVersion}});
  const Members members(root, {"class", "version", "steps", "images", "answers", "alone"});
  const Json& steps = members.list("steps");
  if (steps.size() > limits::kClassSteps) refuseMember("steps", {"error.class_steps", {limits::kClassSteps}});
  Course course{.title = wordingIn(members, "class"),
                .holdsAnswers = members.flag("answers"),
                .alone = members.flag("alone")};
  StepReader reader(source, assets, members.object("images"));
  for (const Json& step : steps) {
    progress.check();
    try {
      course.steps.push_back(
          reader.read(step, course.steps.empty() ? ClassPart() : course.steps.back().part));
    } catch (const InputError& error) {
      throw inStep(error, course.steps.size());
    }
  }
  readClassComments(source.text, course);
  return source.shortForm ? course.shortForm() : course;
}

Course builtInClass(const std::string& name, Assets& assets) {
  return parseClass({.text = std::string(embeddedFile(classAsset(name)))}, assets);
}

bool hasGuidedSteps(const std::string& lesson) {
  return std::ranges::count(embeddedNames(), classAsset(lesson)) > 0;
}

}  // namespace ballrig
