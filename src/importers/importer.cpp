#include "importers/importer.h"

#include <algorithm>

#include "base/files/encoding.h"
#include "formats/content.h"
#include "formats/images/image_file.h"
#include "formats/rigs/rig_file.h"
#include "formats/scenes/json.h"
#include "formats/script_file.h"
#include "formats/tables/track_file.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

struct InputFile : Content {
  const Path& path;
  Assets& assets;
  const Progress& progress;

  [[nodiscard]] bool isNamedAs(const std::vector<std::string>& extensions) const {
    return std::ranges::count(extensions, path.extension()) > 0;
  }
};

struct Importer {
  std::vector<std::string> extensions;
  bool (*sniff)(const InputFile&);
  /// Null for a format that only a scene's key can name.
  Imported (*read)(const InputFile&) = nullptr;
};

/// Spares most scenes a second parse.
bool mayHaveKey(std::string_view json, const std::string& key) {
  return decodeText(json).find('"' + key + '"') != std::string::npos;
}

bool isMarking(const InputFile& file) {
  return isMarkingText(file.bytes);
}

/// A glTF that has lost its nodes must not be taken for a scene.
bool isOwnJson(const InputFile& file) {
  return isPlainJson(file) && !(file.isNamedAs(rigExtensions()) && file.mentions("\"asset\""));
}

bool isObj(const InputFile& file) {
  return file.word == "mtllib" ||
         (file.word == "v" && file.line.find_first_not_of("v0123456789+-.e \t") == std::string::npos);
}

Imported importRig(const InputFile& file) {
  return readRig(file.bytes, file.path, file.assets.files(), file.progress);
}

/// Tables and scripts have no signature, so they come last.
const std::vector<Importer>& importers() {
  using File = const InputFile&;
  static const std::vector<Importer> table{
      {{},
       isMarking,
       [](File file) -> Imported {
         return MarkingText{file.path, std::string(file.bytes)};
       }},
      {{},
       [](File file) { return isOwnJson(file) && isClassText(file.bytes); },
       [](File file) -> Imported {
         return ClassText{file.path, std::string(file.bytes)};
       }},
      {{".json"}, isOwnJson, [](File file) -> Imported { return SceneText{std::string(file.bytes)}; }},
      {{".bvh", ".amc", ".bva"},
       [](File file) { return clipExtensionOf(file).has_value(); },
       [](File /*file*/) -> Imported { return ClipFile{}; }},
      {rigExtensions(), [](File file) { return isFbx(file) || isGltf(file); }, importRig},
      {imageExtensions(),
       [](File file) { return file.bytes.starts_with("\x89PNG") || file.bytes.starts_with("\xFF\xD8\xFF"); }},
      {{".asf"},
       [](File file) { return file.word == ":version" || file.word == ":name" || file.word == ":units"; }},
      {{".obj"}, isObj},
      {trackExtensions(), [](File file) { return isTableOfNumbers(file); },
       [](File file) -> Imported { return TableText{std::string(file.bytes)}; }},
      {scriptExtensions(), [](File file) { return isPython(file) || isMaxScript(file); },
       [](File file) -> Imported {
         return ScriptText{file.path, parseScriptFile(file.bytes)};
       }},
  };
  return table;
}

}  // namespace

Imported importFile(const Path& file, Assets& assets, const Progress& progress) {
  const std::string bytes = assets.files().read(file);
  const InputFile input{Content(bytes), file, assets, progress};
  // A scene's reader has more to say about an empty file.
  if (bytes.empty() && !input.isNamedAs({".json"})) throw InputError({"error.file_empty"});
  const std::vector<Importer>& table = importers();
  auto row = std::ranges::find_if(table, [&](const Importer& one) { return one.sniff(input); });
  if (row == table.end())
    row = std::ranges::find_if(table, [&](const Importer& one) { return input.isNamedAs(one.extensions); });
  if (row == table.end()) return UnknownFile{bytes, input.isText};
  return row->read != nullptr ? row->read(input) : AssetFile{row->extensions.front()};
}

std::vector<std::string> sourceExtensions() {
  std::vector<std::string> extensions;
  for (const Importer& importer : importers()) {
    if (importer.read != nullptr) std::ranges::copy(importer.extensions, std::back_inserter(extensions));
  }
  return extensions;
}

bool isMarkingText(std::string_view text) {
  const Content content(text);
  if (!isPlainJson(content) || !mayHaveKey(text, "marking")) return false;
  try {
    return parseJson(text).contains("marking");
  } catch (const InputError&) {
    return content.hasKey("marking");
  }
}

bool isAnswerText(std::string_view text) {
  // The bytes are not decoded, since an answer that is damaged must still get a row.
  const Content content(text);
  // The teacher's own class has exercises too, but no answers.
  const std::string key(content.hasKey("class") ? "answers" : roll_keys::kExercise.name);
  if (!content.hasKey(key)) return false;
  try {
    const nlohmann::json json = parseJson(text);
    return json.contains(key) && json[key] == true;
  } catch (const InputError&) {
    return true;
  }
}

bool isClassText(std::string_view text) {
  if (!mayHaveKey(text, "class") && !mayHaveKey(text, "scene")) return false;
  const nlohmann::json json = parseJson(text);
  if (json.contains("class")) return true;
  // The pivot lesson has steps too, but none of those has a scene.
  if (json.contains(nlohmann::json::json_pointer("/steps/0/scene"))) throw InputError({"error.class_key"});
  return false;
}

}  // namespace ballrig
