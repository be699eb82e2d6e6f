#include "lessons/source.h"

#include <algorithm>
#include <array>

#include "base/embedded.h"
#include "base/files/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_file.h"
#include "lessons/catalogue.h"
#include "math/round_numbers.h"

namespace ballrig {

namespace {

std::string textOf(const Origin& origin) {
  if (!origin.preset.empty()) return std::string(embeddedFile("assets/presets/" + origin.preset + ".json"));
  if (origin.file.empty()) return "{}";
  std::error_code failure;
  if (!origin.file.has_extension() && !origin.file.has_parent_path() &&
      !std::filesystem::exists(origin.file, failure)) {
    throw InputError({"error.source", {nearestName(origin.name(), presetNames())}});
  }
  return readFile(origin.file);
}

/// The lesson whose scene a file of this kind opens as, if any.
const Lesson* lessonTaking(const std::filesystem::path& file) {
  for (const Lesson* lesson : lessons()) {
    if (lesson->sourceKey &&
        std::ranges::count(lesson->schema[*lesson->sourceKey].names, extensionOf(file)) > 0)
      return lesson;
  }
  return nullptr;
}

/// A file that is only a part of a scene would otherwise be refused as bad JSON.
void refuseIfPart(const std::filesystem::path& file) {
  for (const Lesson* lesson : lessons()) {
    for (const Parameter& parameter : lesson->schema.parameters) {
      if (parameter.kind == ParameterKind::File && std::ranges::count(parameter.names, extensionOf(file)) > 0)
        throw InputError({"error.source_part", {parameter.key, lesson->schema.lesson}});
    }
  }
}

bool isOverridden(std::string_view key, std::span<const Override> overrides) {
  return std::ranges::count(overrides, key, &Override::key) > 0;
}

SceneFile sceneOf(const Origin& origin, std::span<const Override> overrides) {
  if (const Lesson* lesson = lessonTaking(origin.file)) {
    SceneFile scene = parseScene("{}", {}, std::array{&lesson->schema}, overrides);
    const FileKey key = lesson->sourceKey.value();
    if (!isOverridden(key, overrides))
      scene.document =
          scene.document.with(key, std::filesystem::absolute(origin.file).lexically_normal().string());
    return scene;
  }
  refuseIfPart(origin.file);
  return parseScene(isTrackFile(origin.file) ? "{}" : textOf(origin), origin.file.parent_path(),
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

ImportReport importTrack(const std::filesystem::path& file, std::span<const Override> overrides,
                         Document& document) {
  const auto taker =
      std::ranges::find_if(lessons(), [](const Lesson* one) { return one->trackImport.has_value(); });
  const TrackImport keys = (*taker)->trackImport.value();
  ImportedTrack track = parseTrack(readFile(file), document[common_keys::kFps]);
  if (!isOverridden(keys.path, overrides)) document = document.with(keys.path, track.positionM);
  return {std::move(track.taken), std::move(track.warnings), keys.size, radiusFitting(track.positionM)};
}

}  // namespace

bool Origin::isSceneFile() const {
  return !file.empty() && !isTrackFile(file) && lessonTaking(file) == nullptr;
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

View presetView(const std::string& preset) {
  return sceneOf({.preset = preset}, {}).view;
}

Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets,
                  const Progress& progress) {
  try {
    SceneFile scene = sceneOf(origin, overrides);
    const Lesson& lesson = lessonOf(scene.document);
    if (lesson.completed != nullptr) scene.document = lesson.completed(scene.document, assets);
    std::optional<ImportReport> report;
    if (isTrackFile(origin.file)) report = importTrack(origin.file, overrides, scene.document);
    return {origin, scene.view, lesson.bake(scene.document, assets, progress), report};
  } catch (const InputError& error) {
    throw error.inFile(origin.name());
  }
}

}  // namespace ballrig
