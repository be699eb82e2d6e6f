#include "lessons/source.h"

#include <algorithm>
#include <array>

#include "base/embedded.h"
#include "base/files/memory_files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/images/image_file.h"
#include "formats/scenes/value_json.h"
#include "formats/tables/track_file.h"
#include "formats/uri.h"
#include "lessons/catalogue.h"
#include "math/round_numbers.h"

namespace ballrig {

namespace {

std::string textOf(const Origin& origin, const FileSystem& files) {
  if (!origin.preset.empty()) return std::string(embeddedFile("assets/presets/" + origin.preset + ".json"));
  if (origin.file.empty()) return "{}";
  if (origin.file.extension().empty() && origin.file.parent().empty() && !files.exists(origin.file)) {
    throw InputError({"error.source", {nearestName(origin.name(), presetNames())}});
  }
  return files.read(origin.file);
}

/// The lesson whose `sourceKey` accepts this file's extension, or null.
const Lesson* lessonTaking(const Path& file) {
  for (const Lesson* lesson : lessons()) {
    if (lesson->sourceKey &&
        std::ranges::count(lesson->schema[*lesson->sourceKey].names, file.extension()) > 0)
      return lesson;
  }
  return nullptr;
}

/// Throws a helpful error for an asset such as a texture, which would otherwise be reported as bad JSON.
void refuseIfAsset(const Path& file) {
  for (const Lesson* lesson : lessons()) {
    for (const Parameter& parameter : lesson->schema.parameters) {
      if (parameter.kind == ParameterKind::File && std::ranges::count(parameter.names, file.extension()) > 0)
        throw InputError({"error.source_part", {parameter.key, lesson->schema.lesson}});
    }
  }
}

bool isOverridden(std::string_view key, std::span<const Override> overrides) {
  return std::ranges::count(overrides, key, &Override::key) > 0;
}

SceneFile sceneOf(const Origin& origin, std::span<const Override> overrides, const FileSystem& files) {
  if (const Lesson* lesson = lessonTaking(origin.file)) {
    SceneFile scene = parseScene("{}", {files}, std::array{&lesson->schema}, overrides);
    const FileKey key = lesson->sourceKey.value();
    if (!isOverridden(key, overrides))
      scene.document = scene.document.with(key, files.absolute(origin.file).normal().text());
    return scene;
  }
  refuseIfAsset(origin.file);
  return parseScene(isTrackFile(origin.file) ? "{}" : textOf(origin, files), {files, origin.file.parent()},
                    lessonSchemas(), overrides);
}

/// A sixth of the path's size, as 1, 2 or 5 times a power of ten.
double radiusFitting(const Track& path) {
  Bounds bounds{path.valueAt(0), path.valueAt(0)};
  for (const Keyframe& key : path.keys())
    bounds = {glm::min(bounds.low, key.value), glm::max(bounds.high, key.value)};
  return roundBelow(
      std::clamp(glm::distance(bounds.low, bounds.high) / 6, limits::kMinRadiusM, limits::kMaxRadiusM));
}

ImportReport importTrack(std::string_view bytes, std::span<const Override> overrides, Document& document) {
  const auto taker =
      std::ranges::find_if(lessons(), [](const Lesson* one) { return one->trackImport.has_value(); });
  const TrackImport keys = (*taker)->trackImport.value();
  ImportedTrack track = parseTrack(bytes, document[common_keys::kFps]);
  if (!isOverridden(keys.path, overrides)) document = document.with(keys.path, track.positionM);
  return {std::move(track.taken), std::move(track.warnings), keys.size, radiusFitting(track.positionM)};
}

}  // namespace

bool Origin::isSceneFile() const {
  return !file.empty() && !isTrackFile(file) && lessonTaking(file) == nullptr;
}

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

std::vector<std::string> sourceExtensions() {
  std::vector<std::string> extensions = trackExtensions();
  extensions.insert(extensions.begin(), ".json");
  for (const Lesson* lesson : lessons()) {
    if (lesson->sourceKey)
      std::ranges::copy(lesson->schema[*lesson->sourceKey].names, std::back_inserter(extensions));
  }
  return extensions;
}

SceneFile presetScene(const std::string& preset) {
  return sceneOf({.preset = preset}, {}, MemoryFiles());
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

Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets,
                  const Progress& progress) {
  try {
    SceneFile scene = sceneOf(origin, overrides, assets.files());
    const Lesson& lesson = lessonOf(scene.document);
    if (lesson.withFileDefaults != nullptr) scene.document = lesson.withFileDefaults(scene.document, assets);
    Source source{origin, scene.view, nullptr};
    source.origin.contentHash = scene.contentHash;
    // A preset's comments are notes for its maintainers.
    if (origin.preset.empty()) source.extras = scene.extras;
    if (isTrackFile(origin.file)) {
      source.importReport = importTrack(assets.files().read(origin.file), overrides, scene.document);
      source.origin.importedFrom = assets.files().absolute(origin.file);
    }
    source.take = lesson.bake(scene.document, assets, progress);
    return source;
  } catch (const InputError& error) {
    throw error.inFile(origin.name());
  }
}

}  // namespace ballrig
