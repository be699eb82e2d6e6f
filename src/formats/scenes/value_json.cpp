#include <fmt/format.h>

#include "base/error.h"
#include "base/strings.h"
#include "formats/images/image_file.h"
#include "formats/scenes/json.h"
#include "formats/scenes/scene_json.h"
#include "formats/web_text.h"

namespace ballrig {

namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

[[noreturn]] void refuse(Message message, std::string part = {}) {
  throw InputError(std::move(message), {.part = std::move(part)});
}

double readNumber(const Json& json, const std::string& part = {}) {
  if (!json.is_number()) refuse({"error.need_number", {quoted(json)}}, part);
  return json.get<double>();
}

std::string readText(const Json& json) {
  if (!json.is_string()) refuse({"error.need_text", {quoted(json)}});
  return json.get<std::string>();
}

glm::dvec3 readComponents(const Json& json, int count, const std::string& part = {}) {
  if (count == 1) return {readNumber(json, part), 0, 0};
  if (!json.is_array() || std::ssize(json) != count)
    refuse({"error.need_numbers", {count, quoted(json)}}, part);
  glm::dvec3 value(0);
  for (int i = 0; i < count; ++i) value[i] = readNumber(json[static_cast<std::size_t>(i)], part);
  return value;
}

Keyframe readKey(const Json& json, int components, const std::string& part) {
  if (!json.is_object()) refuse({"error.need_key", {quoted(json)}}, part);
  Keyframe key;
  for (const auto& field : json.items()) {
    const std::string& name = field.key();
    const Json& value = field.value();
    const std::string here = fmt::format("{}.{}", part, excerpt(name));
    if (name == "t") {
      key.timeS = readNumber(value, here);
    } else if (name == "value") {
      key.value = readComponents(value, components, here);
    } else if (name == "in" || name == "out") {
      (name == "in" ? key.inPerS : key.outPerS) = readComponents(value, components, here);
    } else if (name == "interp") {
      if (value != "linear" && value != "smooth") {
        refuse({"error.choice",
                {value.is_string() ? excerpt(readText(value)) : quoted(value), "linear, smooth"}},
               here);
      }
      key.interpolation = value == "linear" ? Interpolation::Linear : Interpolation::Smooth;
    } else {
      const std::vector<std::string> known{"t", "value", "interp", "in", "out"};
      refuse({"error.unknown_field", {name == "time" ? "t" : nearestName(name, known), listed(known)}}, here);
    }
  }
  if (!json.contains("t") || !json.contains("value")) refuse({"error.need_key", {quoted(json)}}, part);
  return key;
}

Track readTrack(const Json& json, int components) {
  const bool keyed = json.is_array() && (json.empty() || json.front().is_structured());
  if (json.is_object()) refuse({"error.need_track"});
  if (!keyed) return Track(readComponents(json, components));
  std::vector<Keyframe> keys;
  keys.reserve(json.size());
  for (const Json& key : json) keys.push_back(readKey(key, components, fmt::format("[{}]", keys.size())));
  return Track(std::move(keys));
}

void readRow(const Json& json, std::span<const Field> fields, const std::string& part, Table& table) {
  if (fields.size() == 1) return table.push_back(readNumber(json, part));
  std::vector<std::string> known;
  for (const Field& field : fields) known.push_back(field.name);
  if (!json.is_object()) refuse({"error.need_row", {listed(known), quoted(json)}}, part);
  for (const auto& cell : json.items()) {
    if (std::ranges::count(known, cell.key()) == 0)
      refuse({"error.unknown_row_field", {nearestName(cell.key(), known), listed(known)}},
             fmt::format("{}.{}", part, excerpt(cell.key())));
  }
  for (const Field& field : fields) {
    const bool given = json.contains(field.name);
    if (!given && !field.ifLeftOut) refuse({"error.row_lacks", {field.name}}, part);
    const glm::dvec3 cells =
        given ? readComponents(json[field.name], field.components, fmt::format("{}.{}", part, field.name))
              : glm::dvec3(field.ifLeftOut.value());
    for (int axis = 0; axis < field.components; ++axis) table.push_back(cells[axis]);
  }
}

Table readTable(const Json& json, std::span<const Field> fields) {
  if (!json.is_array()) refuse({"error.need_list", {quoted(json)}});
  Table table;
  for (std::size_t row = 0; row < json.size(); ++row)
    readRow(json[row], fields, fmt::format("[{}]", row), table);
  return table;
}

OrderedJson writeTable(const Table& table, std::span<const Field> fields) {
  if (fields.size() == 1) return table;
  OrderedJson rows = OrderedJson::array();
  for (auto cell = table.begin(); cell != table.end();) {
    OrderedJson& row = rows.emplace_back();
    for (const Field& field : fields) {
      if (field.components > 1) {
        row[field.name] = Table(cell, cell + field.components);
      } else {
        row[field.name] = field.counts ? OrderedJson(std::llround(*cell)) : OrderedJson(*cell);
      }
      cell += field.components;
    }
  }
  return rows;
}

/// Reads a `builtin:` name, so that a misspelt name is not reported as a missing file.
std::optional<std::string> readBuiltIn(const Json& json, const Parameter& parameter) {
  if (!json.is_string() || parameter.examples.empty() || !readText(json).starts_with("builtin:"))
    return std::nullopt;
  if (parameter.isExample(readText(json))) return readText(json);
  std::vector<std::string> known;
  known.reserve(parameter.examples.size());
  for (const auto& example : parameter.examples) known.push_back(example.second);
  refuse({"error.choice", {excerpt(readText(json)), listed(known)}});
}

OrderedJson writeComponents(const glm::dvec3& value, int count) {
  if (count == 1) return value.x;
  OrderedJson list = OrderedJson::array();
  for (int i = 0; i < count; ++i) list.push_back(value[i]);
  return list;
}

OrderedJson writeTrack(const Track& track, int components) {
  if (track.keys().empty()) return writeComponents(track.valueAt(0), components);
  OrderedJson keys = OrderedJson::array();
  for (const Keyframe& key : track.keys()) {
    OrderedJson& json = keys.emplace_back();
    json["t"] = key.timeS;
    json["value"] = writeComponents(key.value, components);
    json["interp"] = key.interpolation == Interpolation::Linear ? "linear" : "smooth";
    if (key.inPerS) json["in"] = writeComponents(*key.inPerS, components);
    if (key.outPerS) json["out"] = writeComponents(*key.outPerS, components);
  }
  return keys;
}

}  // namespace

Path SceneFolder::pathOf(std::string text) const {
  if (text.empty()) return {};
  // A scene written on Windows may use backslashes as path separators.
  if (!files.exists(path / text)) std::ranges::replace(text, '\\', '/');
  return files.inResolvedFolder(path / text);
}

std::string SceneFolder::textOf(const Path& file) const {
  // Resolve links in both paths, because ".." leads out of a link's target, not back past the link.
  const Path between = files.resolved(files.absolute(file).parent()).relativeTo(files.resolved(path));
  return (between.empty() ? file : between / file.name()).normal().portableText();
}

bool takesImage(const Parameter& parameter) {
  return parameter.kind == ParameterKind::File && parameter.names == imageExtensions();
}

bool namesFile(const Parameter& parameter, const std::string& text) {
  return parameter.kind == ParameterKind::File && !text.empty() && !parameter.isExample(text) &&
         !isDataUri(text);
}

Value valueFromJson(const Parameter& parameter, const Json& json, const SceneFolder& folder) {
  if (json.is_null() && parameter.suggest != nullptr) return {};
  try {
    switch (parameter.kind) {
      case ParameterKind::Number:
        return readNumber(json);
      case ParameterKind::Track:
        return readTrack(json, parameter.components);
      case ParameterKind::Point:
        return readComponents(json, parameter.components);
      case ParameterKind::Switch:
        if (!json.is_boolean()) refuse({"error.need_switch", {quoted(json)}});
        return json.get<bool>();
      case ParameterKind::Choice:
        return json.is_string() ? readText(json) : quoted(json);
      case ParameterKind::Expression:
      case ParameterKind::Script:
        return json.is_number() ? json.dump() : readText(json);
      case ParameterKind::Rows:
        return readTable(json, parameter.fields);
      case ParameterKind::File:
        if (const auto builtIn = readBuiltIn(json, parameter)) return *builtIn;
        if (!json.is_string() || !isDataUri(readText(json)))
          return folder.pathOf(json.is_null() ? "" : readText(json)).text();
        if (!takesImage(parameter)) refuse({"error.data_uri"});
        return readText(json);
    }
  } catch (const InputError& error) {
    throw error.atKey(parameter.key);
  }
  return {};
}

OrderedJson valueToJson(const Parameter& parameter, const Value& value, const SceneFolder& folder) {
  if (const auto* number = std::get_if<double>(&value))
    return parameter.whole ? OrderedJson(std::llround(*number)) : OrderedJson(*number);
  if (const auto* table = std::get_if<Table>(&value)) return writeTable(*table, parameter.fields);
  if (const auto* track = std::get_if<Track>(&value)) return writeTrack(*track, parameter.components);
  if (const auto* point = std::get_if<glm::dvec3>(&value))
    return writeComponents(*point, parameter.components);
  if (const auto* on = std::get_if<bool>(&value)) return *on;
  const auto* text = std::get_if<std::string>(&value);
  // Omit an empty string, unless omitting it would restore a non-empty default.
  if (text == nullptr || (text->empty() && value == parameter.initial)) return nullptr;
  return namesFile(parameter, *text) ? folder.textOf(*text) : *text;
}

}  // namespace ballrig
