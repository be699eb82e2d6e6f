#include "lessons/source.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/files/memory_files.h"
#include "formats/images/image_file.h"
#include "formats/scenes/scene_json.h"
#include "formats/web_text.h"
#include "lessons/catalogue.h"

namespace ballrig {

bool Origin::changedOnDisk(const FileSystem& files) const {
  if (files.status(file).kind != FileKind::File) return false;
  try {
    return contentHashOf(files.read(file)) != contentHash;
  } catch (const InputError&) {
    return true;  // The file was readable when opened, so it has changed.
  }
}

Origin Origin::named(const std::string& source) {
  const auto presets = presetNames();
  if (std::ranges::find(presets, source) != presets.end()) return {.preset = source};
  return {.file = source};
}

std::string_view presetText(std::string_view preset) {
  return embeddedFile("assets/presets/" + std::string(preset) + ".json");
}

SceneFile presetScene(const std::string& preset) {
  const MemoryFiles none;
  return parseScene(presetText(preset), {none}, lessonSchemas());
}

bool holdsFile(const Document& document, const Parameter& parameter) {
  return parameter.kind == ParameterKind::File && namesFile(parameter, document.text(parameter.key));
}

Document withImagesInside(Document document, const FileSystem& files) {
  for (const Parameter& parameter : document.schema().parameters) {
    if (holdsFile(document, parameter) && parameter.names == imageExtensions() &&
        files.exists(document.text(parameter.key)))
      document = document.with(parameter.key, imageUri(files.read(document.text(parameter.key))));
  }
  return document;
}

std::vector<Path> inputsOf(const Origin& origin, const Document& document, const FileSystem& files) {
  const Lesson& lesson = lessonOf(document);
  std::vector<Path> inputs;
  if (lesson.impliedFiles != nullptr) inputs = lesson.impliedFiles(document, files);
  for (const Parameter& parameter : lesson.schema.parameters) {
    if (holdsFile(document, parameter)) inputs.emplace_back(document.text(parameter.key));
  }
  inputs.insert(inputs.end(), {origin.importedFrom, origin.scriptFile});
  if (!origin.isSceneFile()) inputs.push_back(origin.file);
  return inputs;
}

std::vector<Path> exportInputsOf(const Origin& origin, const Document& document, const FileSystem& files) {
  std::vector<Path> inputs = inputsOf(origin, document, files);
  inputs.push_back(origin.file);
  return inputs;
}

}  // namespace ballrig
