#include "lessons/source.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/embedded.h"
#include "base/files/encoding.h"
#include "base/files/memory_files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/content.h"
#include "formats/images/image_file.h"
#include "formats/rigs/rig_file.h"
#include "formats/scenes/json.h"
#include "formats/scenes/value_json.h"
#include "formats/script_file.h"
#include "formats/tables/track_file.h"
#include "formats/uri.h"
#include "lessons/catalogue.h"
#include "math/round_numbers.h"

namespace ballrig {

namespace {

bool isBuiltInClass(const Origin& origin) {
  return origin.file.text() == "class" || origin.file.text() == "class-short";
}

std::string textOf(const Origin& origin, const FileSystem& files) {
  if (!origin.preset.empty()) return std::string(embeddedFile("assets/presets/" + origin.preset + ".json"));
  if (origin.file.empty()) return "{}";
  if (isBuiltInClass(origin)) return std::string(embeddedFile("assets/classes/class.json"));
  if (origin.file.extension().empty() && origin.file.parent().empty() && !files.exists(origin.file)) {
    throw InputError({"error.source", {nearestName(origin.name(), presetNames())}});
  }
  return files.read(origin.file);
}

/// The lesson whose `sourceKey` accepts this extension, or null.
const Lesson* lessonTaking(const std::string& extension) {
  for (const Lesson* lesson : lessons()) {
    if (lesson->sourceKey && std::ranges::count(lesson->schema[*lesson->sourceKey].names, extension) > 0)
      return lesson;
  }
  return nullptr;
}

/// Throws a helpful error for an asset such as a texture, which would otherwise be reported as bad JSON.
void refuseIfAsset(const std::string& extension) {
  for (const Lesson* lesson : lessons()) {
    for (const Parameter& parameter : lesson->schema.parameters) {
      if (parameter.kind == ParameterKind::File && std::ranges::count(parameter.names, extension) > 0)
        throw InputError({"error.source_part", {parameter.key, lesson->schema.lesson}});
    }
  }
}

void refuseIfEmpty(const Path& file, const FileSystem& files) {
  const FileStatus status = files.status(file);
  if (status.kind == FileKind::File && status.bytes == 0) throw InputError({"error.file_empty"});
}

bool isOverridden(std::string_view key, std::span<const Override> overrides) {
  return std::ranges::count(overrides, key, &Override::key) > 0;
}

SceneFile clipScene(const Lesson& lesson, const Path& file, std::span<const Override> overrides,
                    const FileSystem& files) {
  SceneFile scene = parseScene("{}", {files}, std::array{&lesson.schema}, overrides);
  const FileKey key = lesson.sourceKey.value();
  if (!isOverridden(key, overrides))
    scene.document = scene.document.with(key, files.absolute(file).normal().text());
  return scene;
}

/// A sixth of the path's size, as 1, 2 or 5 times a power of ten.
double radiusFitting(const Track& path) {
  Bounds bounds{path.valueAt(0), path.valueAt(0)};
  for (const Keyframe& key : path.keys())
    bounds = {glm::min(bounds.low, key.value), glm::max(bounds.high, key.value)};
  return roundBelow(
      std::clamp(glm::distance(bounds.low, bounds.high) / 6, limits::kMinRadiusM, limits::kMaxRadiusM));
}

ImportReport importTrack(std::string_view bytes, const Origin& origin, std::span<const Override> overrides,
                         Document& document) {
  const auto taker =
      std::ranges::find_if(lessons(), [](const Lesson* one) { return one->trackImport.has_value(); });
  const TrackImport keys = (*taker)->trackImport.value();
  ImportedTrack track;
  try {
    track = parseTrack(bytes, document[common_keys::kFps], origin.columns);
  } catch (const InputError& error) {
    // Neither its name nor its contents say that the file is a table, so advice about tables would not fit.
    const bool noTable = error.message().id == "error.track_empty" || error.message().id == "error.not_text";
    if (noTable && !isTrackFile(origin.file))
      throw InputError({"error.source_kind", {listed(sourceExtensions())}});
    throw;
  }
  if (!isOverridden(keys.path, overrides)) document = document.with(keys.path, track.positionM);
  return {std::move(track.taken), std::move(track.warnings), keys.size, radiusFitting(track.positionM),
          track.doubtful};
}

ImportReport importRig(std::string_view bytes, const Origin& origin, std::span<const Override> overrides,
                       Assets& assets, const Progress& progress, Document& document) {
  const FoundBall ball = findBall(
      readRig(bytes, origin.file, assets.files(), assets.fbxConverter(), progress), origin.ball, progress);
  const Document given =
      std::exchange(document, riggedLesson().rigging.value().withRecording(document, ball.floor.motion));
  for (const Parameter& parameter : given.schema().parameters) {
    if (isOverridden(parameter.key, overrides))
      document = document.with(parameter.key, given.value(parameter.key));
  }
  return {{"rig.taken", {ball.name, fixed(ball.floor.motion.frames.front().radiusM, 3)}}, remarksOn(ball)};
}

/// Reads what `source.origin` names, and fills in the rest of `source` but for its Take. A class has no
/// Document.
std::optional<Document> readSource(Source& source, std::span<const Override> overrides, Assets& assets,
                                   const Progress& progress) {
  const FileSystem& files = assets.files();
  Origin& origin = source.origin;
  const std::string extension = origin.file.extension();
  // A scene's reader has more to say about an empty file.
  if (!extension.empty() && extension != ".json") refuseIfEmpty(origin.file, files);
  const Lesson* taker = lessonTaking(extension);
  const std::string bytes = taker == nullptr ? textOf(origin, files) : "";
  const Content content = contentOf(bytes);
  const std::string kind = extensionOf(content).value_or(extension);
  taker = lessonTaking(kind);
  if (taker == nullptr) refuseIfAsset(kind);
  if (kind == kScriptExtension) throw InputError({"error.source_script"});
  if (content == Content::Json && isClassText(bytes)) {
    source.classText = {isBuiltInClass(origin) ? Path() : origin.file, bytes, false,
                        origin.file.text() == "class-short"};
    return std::nullopt;
  }
  const bool isRig = content == Content::Fbx || content == Content::Gltf;
  const bool isTrack =
      taker == nullptr && !isRig && content != Content::Json && !extension.empty() && extension != ".json";
  if (!isRig && std::ranges::count(rigExtensions(), kind) > 0) throw InputError({"error.rig_kind"});
  if (!isRig && origin.ball != BallChoice())
    throw InputError({"error.rig_option"}, {.key = origin.ball.name.empty() ? "--radius" : "--ball"});
  if (!isTrack && !origin.columns.empty()) throw InputError({"error.columns_use"}, {.key = "--columns"});
  origin.imported = taker != nullptr || isRig || isTrack;

  SceneFile scene = taker != nullptr ? clipScene(*taker, origin.file, overrides, files)
                                     : parseScene(origin.imported ? "{}" : bytes,
                                                  {files, origin.file.parent()}, lessonSchemas(), overrides);
  source.view = scene.view;
  origin.contentHash = scene.contentHash;
  // A preset's comments are notes for its maintainers.
  if (origin.preset.empty()) source.extras = scene.extras;
  if (isRig) source.importReport = importRig(bytes, origin, overrides, assets, progress, scene.document);
  if (isTrack) source.importReport = importTrack(bytes, origin, overrides, scene.document);
  if (isRig || isTrack) origin.importedFrom = files.absolute(origin.file);
  return scene.document;
}

}  // namespace

bool isClassText(std::string_view text) {
  // Most scenes are spared a second parse.
  const std::string decoded = decodeText(text);
  if (decoded.find("\"class\"") == std::string::npos && decoded.find("\"scene\"") == std::string::npos)
    return false;
  const nlohmann::json json = parseJson(text);
  if (json.contains("class")) return true;
  // The pivot lesson has steps too, but none of those has a scene.
  if (json.contains(nlohmann::json::json_pointer("/steps/0/scene"))) throw InputError({"error.class_key"});
  return false;
}

Source sourceOfClass(ClassText text, Assets& assets) {
  Source source = loadSource({.preset = presetNames().front()}, {}, assets);
  source.classText = std::move(text);
  return source;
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
  std::ranges::copy(rigExtensions(), std::back_inserter(extensions));
  return extensions;
}

SceneFile presetScene(const std::string& preset) {
  const MemoryFiles none;
  return parseScene(textOf({.preset = preset}, none), {none}, lessonSchemas());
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
    Source source{origin, {}, nullptr};
    const std::optional<Document> read = readSource(source, overrides, assets, progress);
    if (!read) return sourceOfClass(source.classText.value(), assets);
    Document document = *read;
    const Lesson& lesson = lessonOf(document);
    if (lesson.withFileDefaults != nullptr) document = lesson.withFileDefaults(document, assets);
    source.take = lesson.bake(document, assets, progress);
    return source;
  } catch (const InputError& error) {
    throw error.inFile(origin.name());
  }
}

}  // namespace ballrig
