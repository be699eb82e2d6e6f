#include "formats/scenes/scene_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ostream>

#include "base/error.h"
#include "base/strings.h"
#include "formats/scenes/json.h"
#include "formats/scenes/scene_json.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;

Json parseOverride(const std::string& value) {
  try {
    return Json::accept(value) ? parseJson(value) : Json(value);
  } catch (const InputError& error) {
    throw error.inFile("--set");
  }
}

void checkVersion(const Json& version) {
  const Location where{.key = "version"};
  if (version.is_number() && version > kSceneVersion) {
    throw InputError({"error.version_later", {quoted(version), kSceneVersion}}, where);
  }
  if (version != kSceneVersion) throw InputError({"error.version", {quoted(version), kSceneVersion}}, where);
}

const Schema& schemaNamed(const Json& lesson, std::span<const Schema* const> schemas) {
  std::vector<std::string> known;
  for (const Schema* schema : schemas) {
    if (lesson == schema->lesson) return *schema;
    known.push_back(schema->lesson);
  }
  throw InputError({"error.lesson", {quoted(lesson), listed(known)}}, {.key = "lesson"});
}

/// Reports a key of another lesson, so that a scene that omits `lesson` gets no misleading spelling hint.
void checkOwner(const std::string& key, const Schema& schema, std::span<const Schema* const> schemas) {
  const auto owns = [&](const Schema* one) { return one->find(key) != nullptr; };
  const auto owner = std::ranges::find_if(schemas, owns);
  if (!owns(&schema) && owner != schemas.end())
    throw InputError({"error.other_lesson", {(*owner)->lesson, schema.lesson}}, {.key = key});
}

std::string formatValue(const nlohmann::ordered_json& value) {
  const bool tall = value.is_object() || (value.is_array() && !value.empty() && value.front().is_object());
  if (!tall) return compactJson(value);
  std::vector<std::string> lines;
  for (const auto& item : value.items()) {
    lines.push_back((value.is_object() ? Json(item.key()).dump() + ": " : "") + compactJson(item.value()));
  }
  const std::string_view brackets = value.is_object() ? "{}" : "[]";
  return fmt::format("{}\n    {}\n  {}", brackets[0], fmt::join(lines, ",\n    "), brackets[1]);
}

}  // namespace

Override textOverride(std::string key, const std::string& text) {
  return {std::move(key), Json(text).dump()};
}

SceneFile parseScene(std::string_view text, const SceneFolder& folder, std::span<const Schema* const> schemas,
                     std::span<const Override> overrides) {
  if (trimmed(text).empty()) throw InputError({"error.scene_empty"});
  Json root = parseJson(text);
  if (!root.is_object()) throw InputError({"error.scene_object"});
  for (const Override& change : overrides) root[change.key] = parseOverride(change.value);

  // Check the version first: a later version may have keys that this release does not know.
  if (root.contains("version")) checkVersion(root["version"]);
  const Schema& schema = root.contains("lesson") ? schemaNamed(root["lesson"], schemas) : *schemas.front();
  SceneFile scene{Document(schema), {}, {readComments(text)}, contentHashOf(text)};
  for (const auto& item : root.items()) {
    const std::string& key = item.key();
    const bool overridden = std::ranges::find(overrides, key, &Override::key) != overrides.end();
    try {
      if (key == "view") {
        scene.view = viewFromJson(item.value());
        scene.extras.unknownView = unknownInView(item.value());
      } else if (key != "version" && key != "lesson") {
        checkOwner(key, schema, schemas);
        scene.document = scene.document.with(
            key, valueFromJson(schema[key], item.value(), overridden ? SceneFolder{folder.files} : folder));
      }
    } catch (const InputError& error) {
      throw error.inFile(overridden ? "--set" : "");
    }
  }
  return scene;
}

std::string formatScene(const SceneFile& scene, const SceneFolder& folder) {
  const Schema& schema = scene.document.schema();
  std::string text =
      fmt::format("{{\n  \"version\": {},\n  \"lesson\": \"{}\",\n", kSceneVersion, schema.lesson);
  for (const Parameter& parameter : schema.parameters) {
    try {
      const auto value = valueToJson(parameter, scene.document.value(parameter.key), folder);
      if (!value.is_null()) text += fmt::format("  \"{}\": {},\n", parameter.key, formatValue(value));
    } catch (const Json::type_error&) {
      throw InputError({"error.name_encoding"}, {.key = parameter.key});
    }
  }
  text += fmt::format("  \"view\": {}\n}}\n", formatValue(viewToJson(scene.view, scene.extras.unknownView)));
  text = withComments(text, scene.extras.comments);
  requireReadable(text);
  return text;
}

std::uint64_t saveScene(const SceneFile& scene, const OutputFile& output) {
  const std::string text =
      formatScene(scene, {output.files(), output.files().absolute(output.path()).parent()});
  output.write([&](std::ostream& out) { out << text; });
  return contentHashOf(text);
}

}  // namespace ballrig
