#include "importers/open.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/embedded.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_file.h"
#include "homework/exercise.h"
#include "homework/recorded_take.h"
#include "homework/recording.h"
#include "lessons/catalogue.h"
#include "lessons/mocap/mocap_lesson.h"
#include "lessons/roll/roll_lesson.h"
#include "math/round_numbers.h"

namespace ballrig {

namespace {

bool isOverridden(std::string_view key, std::span<const Override> overrides) {
  return std::ranges::count(overrides, key, &Override::key) > 0;
}

/// A sixth of the path's size, as 1, 2 or 5 times a power of ten.
double radiusFitting(const Track& path) {
  Bounds bounds{path.valueAt(0), path.valueAt(0)};
  for (const Keyframe& key : path.keys())
    bounds = {glm::min(bounds.low, key.value), glm::max(bounds.high, key.value)};
  return roundBelow(
      std::clamp(glm::distance(bounds.low, bounds.high) / 6, limits::kMinRadiusM, limits::kMaxRadiusM));
}

Imported importOrigin(const Origin& origin, Assets& assets, const Progress& progress) {
  const Path& file = origin.file;
  if (!origin.preset.empty()) return SceneText{std::string(presetText(origin.preset))};
  if (file.empty()) return SceneText{"{}"};
  if (file.text() == "class" || file.text() == "class-short")
    return ClassText{.text = std::string(embeddedFile("assets/classes/class.json")),
                     .shortForm = file.text() == "class-short"};
  if (file.text() == "tour")
    return ClassText{.text = std::string(embeddedFile("assets/classes/tour.json")), .isTour = true};
  if (file.extension().empty() && file.parent().empty() && !assets.files().exists(file))
    throw InputError({"error.source", {nearestName(origin.name(), presetNames())}});
  return importFile(file, assets, progress);
}

/// Throws InputError for an option that the file cannot use, since ignoring it would hide a mistake.
void checkOptions(const Origin& origin, const Imported& file) {
  if (!std::holds_alternative<RigFile>(file) && origin.ball != BallChoice())
    throw InputError({"error.rig_option"}, {.key = origin.ball.name.empty() ? "--radius" : "--ball"});
  const bool mayBeTable =
      std::holds_alternative<TableText>(file) || std::holds_alternative<UnknownFile>(file);
  if (!mayBeTable && !origin.columns.empty()) throw InputError({"error.columns_use"}, {.key = "--columns"});
}

/// What each kind of file opens as.
struct Opener {
  const Origin& origin;
  std::span<const Override> overrides;
  Assets& assets;
  const Progress& progress;

  Opened operator()(const ClassText& text) const { return text; }
  Opened operator()(const MarkingText& text) const { return text; }
  Opened operator()(const ScriptText& text) const { return text; }

  Opened operator()(const SceneText& file) const {
    SceneFile scene = parsed(file.text, lessonSchemas());
    // A preset's comments are notes for its maintainers.
    if (!origin.preset.empty()) scene.extras = {};
    Origin opened = origin;
    opened.imported = false;
    try {
      return sourceOfScene(opened, scene, assets, progress);
    } catch (const InputError& error) {
      if (!isInTypedCode(error, scene.document) || !overrides.empty()) throw;
      throw UnfinishedScene(error, scene);
    }
  }

  Opened operator()(const ClipFile& /*file*/) const {
    SceneFile scene = parsed("{}", std::array{&mocapLesson().schema});
    if (!isOverridden(mocap_keys::kClip, overrides))
      scene.document =
          scene.document.with(mocap_keys::kClip, assets.files().absolute(origin.file).normal().text());
    return imported(scene, std::nullopt);
  }

  Opened operator()(const TableText& table) const {
    SceneFile scene = parsed("{}", lessonSchemas());
    const ImportedTrack track = parseTrack(table.bytes, scene.document[common_keys::kFps], origin.columns);
    if (!isOverridden(roll_keys::kPosition, overrides))
      scene.document = scene.document.with(roll_keys::kPosition, track.positionM);
    return imported(scene, ImportReport{track.taken, track.warnings, roll_keys::kRadius,
                                        radiusFitting(track.positionM), track.doubtful});
  }

  Opened operator()(const RigFile& rig) const {
    const bool mayBeClip =
        origin.ball == BallChoice() && hasAnimatedSkeleton(readingsOf(rig, progress).front());
    std::vector<FoundBall> balls;
    try {
      balls = findBalls(rig, origin.ball, progress);
    } catch (const InputError&) {
      if (!mayBeClip) throw;
    }
    // A figure's head or eyes may be round, but are on no floor.
    if (mayBeClip && (balls.empty() || balls.front().floor.kind == FloorKind::Assumed))
      return (*this)(ClipFile{});
    const FoundBall& ball = balls.front();
    Source source = overrides.empty() ? sourceOfBall(origin, ball, assets, progress) : flatSourceOf(ball);
    source.origin.imported = true;
    source.origin.importedFrom = assets.files().absolute(origin.file);
    source.importReport = {
        {"rig.taken", {ball.object.name, fixed(ball.floor.roll.samples.front().radiusM(), 3)}}, {}};
    if (ball.floor.kind == FloorKind::Assumed)
      source.importReport->warnings = remarksOn(ball, measureRoll(ball.floor.roll).front());
    if (balls.size() > 1 && balls[1].rig == ball.rig)
      source.importReport->warnings.push_back(
          {"rig.several", {excerpt(ball.object.name), excerpt(balls[1].object.name)}});
    return source;
  }

  /// The overrides change a roll scene, and the rig's own set would no longer fit it.
  [[nodiscard]] Source flatSourceOf(const FoundBall& ball) const {
    SceneFile scene = parsed("{}", lessonSchemas());
    const Document given = std::exchange(scene.document, withRecording(scene.document, ball.floor.roll));
    for (const Parameter& parameter : given.schema().parameters) {
      if (isOverridden(parameter.key, overrides))
        scene.document = scene.document.with(parameter.key, given.value(parameter.key));
    }
    return sourceOfScene(origin, scene, assets, progress);
  }

  Opened operator()(const AssetFile& file) const {
    for (const Schema* schema : lessonSchemas()) {
      for (const Parameter& parameter : schema->parameters) {
        if (parameter.kind == ParameterKind::File && std::ranges::count(parameter.names, file.extension) > 0)
          throw InputError({"error.source_part", {parameter.key, schema->lesson}});
      }
    }
    throw unknownKind();
  }

  /// It may be a table with a long preamble or with words in its rows. If it has no samples, advice about
  /// tables would not fit.
  Opened operator()(const UnknownFile& file) const {
    try {
      return (*this)(TableText{file.bytes});
    } catch (const NoSamples&) {
      throw unknownKind();
    } catch (const NotText&) {
      throw unknownKind();
    }
  }

  static InputError unknownKind() { return InputError({"error.source_kind", {listed(sourceExtensions())}}); }

  [[nodiscard]] SceneFile parsed(std::string_view text, std::span<const Schema* const> schemas) const {
    return parseScene(text, {assets.files(), origin.file.parent()}, schemas, overrides);
  }

  /// `report` is given if the file's data were copied into the scene.
  [[nodiscard]] Source imported(const SceneFile& scene, std::optional<ImportReport> report) const {
    Source source = sourceOfScene(origin, scene, assets, progress);
    source.origin.imported = true;
    if (report) source.origin.importedFrom = assets.files().absolute(origin.file);
    source.importReport = std::move(report);
    return source;
  }
};

}  // namespace

bool isInTypedCode(const InputError& error, const Document& document) {
  const Parameter* parameter = document.schema().find(error.where().key);
  return parameter != nullptr &&
         (parameter->kind == ParameterKind::Script || parameter->kind == ParameterKind::Expression);
}

Opened openAny(const Origin& origin, std::span<const Override> overrides, Assets& assets,
               const Progress& progress) {
  try {
    const Imported file = importOrigin(origin, assets, progress);
    checkOptions(origin, file);
    return std::visit(Opener{origin, overrides, assets, progress}, file);
  } catch (InputError& error) {
    // Assigning and rethrowing keeps the error's type.
    error = error.inFile(origin.name());
    throw;
  }
}

Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets,
                  const Progress& progress) {
  const Opened opened = openAny(origin, overrides, assets, progress);
  if (const auto* source = std::get_if<Source>(&opened)) return *source;
  if (const auto* script = std::get_if<ScriptText>(&opened))
    return sourceOfScript(*script, overrides, assets, progress);
  throw InputError({"error.source_no_scene"}, {.file = origin.name()});
}

Source sourceOfScript(const ScriptText& script, std::span<const Override> overrides, Assets& assets,
                      const Progress& progress) {
  std::vector<Override> all = scriptOverrides(script.text);
  all.insert(all.end(), overrides.begin(), overrides.end());
  const Origin origin{
      .file = script.file, .scriptFile = assets.files().absolute(script.file), .imported = true};
  try {
    const SceneFile scene = parseScene(presetText(kExercisePreset), {assets.files()}, lessonSchemas(), all);
    return sourceOfScene(origin, {scene.document, scene.view}, assets, progress);
  } catch (const InputError& error) {
    if (error.where().key != roll_keys::kScript.name || isOverridden(roll_keys::kScript, overrides))
      throw error.inFile(origin.name());
    throw InputError(error.message(), {.file = origin.name(), .line = error.where().scriptLine});
  }
}

std::vector<Override> scriptOverrides(const std::string& text) {
  return {{roll_keys::kLeftMethod, "script"}, textOverride(roll_keys::kScript, text)};
}

Source sourceOfScene(Origin origin, const SceneFile& scene, Assets& assets, const Progress& progress) {
  const Lesson& lesson = lessonOf(scene.document);
  const Document document =
      lesson.withFileDefaults != nullptr ? lesson.withFileDefaults(scene.document, assets) : scene.document;
  origin.contentHash = scene.contentHash;
  return {std::move(origin), scene.view, lesson.bake(document, assets, progress), std::nullopt, scene.extras};
}

}  // namespace ballrig
