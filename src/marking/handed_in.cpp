#include "marking/handed_in.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/files/memory_files.h"
#include "course/class_file.h"
#include "formats/script_file.h"
#include "formats/tables/rotation_table.h"
#include "homework/exercise.h"
#include "importers/importer.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

/// The id of the text that says how to export it, or null.
const char* exportAdviceFor(const Path& path) {
  static const std::map<std::string, const char*> advice{{".blend", "mark.export_blender"},
                                                         {".ma", "mark.export_maya"},
                                                         {".mb", "mark.export_maya"},
                                                         {".max", "mark.export_max"},
                                                         {".c4d", "mark.export_cinema"}};
  const auto found = advice.find(path.extension());
  return found == advice.end() ? nullptr : found->second;
}

HandedIn workIn(std::span<const Document> exercises, const Progress& progress) {
  return std::visit([](const auto& answer) { return HandedIn(answer); }, answerIn(exercises, progress));
}

/// The answer in a student's copy of a class.
HandedIn workIn(const ClassText& text, const Progress& progress) {
  // The other steps' files play no part, and a student's file may name any.
  MemoryFiles none;
  Assets assets(none);
  const Course course = parseClass(text, assets, progress);
  std::vector<Document> exercises;
  for (const ClassStep& step : course.steps) {
    if (isExercise(step.document)) exercises.push_back(step.document);
  }
  if (exercises.empty()) throw InputError({"error.mark_class"});
  HandedIn work = workIn(exercises, progress);
  if (!course.holdsAnswers && std::holds_alternative<ExpressionsAnswer>(work))
    throw InputError({"mark.no_answers"});
  return work;
}

/// Whether the left ball turns by the built-in rule, or by the expressions that a new scene has.
bool hasOurRig(const Document& scene) {
  if (usesBuiltInRule(scene)) return true;
  const Document fresh(rollLesson().schema);
  const auto isUnchanged = [&](const auto& key) { return scene[key] == fresh[key]; };
  return isUnchanged(roll_keys::kLeftMethod) && std::ranges::all_of(roll_keys::kExpressions, isUnchanged);
}

}  // namespace

bool isPackageScene(const Path& path) {
  return exportAdviceFor(path) != nullptr;
}

HandedIn readHandedIn(const Submission& submission, Assets& assets, const Progress& progress) {
  const FileSystem& files = assets.files();
  const Path& path = submission.path;
  if (const char* advice = exportAdviceFor(path)) throw InputError({advice});
  if (submission.refusal) throw InputError(*submission.refusal);
  // A pipe or a device might never end.
  if (files.status(path).kind == FileKind::Other) throw InputError({"error.mark_not_file"});
  Imported file = importFile(path, assets, progress);
  if (auto* rig = std::get_if<RigFile>(&file)) return std::move(*rig);
  if (const auto* table = std::get_if<TableText>(&file))
    return parseRotationTable(table->bytes, submission.ball.radiusM);
  if (const auto* text = std::get_if<SceneText>(&file)) {
    const Document scene =
        parseScene(text->text, {files, path.parent()}, std::array{&rollLesson().schema}).document;
    if (isExercise(scene)) return workIn({&scene, 1}, progress);
    // A student who saved the wrong scene must not be graded on our work.
    if (submission.student.known() && hasOurRig(scene)) throw UnsureAnswer(InputError({"mark.our_scene"}));
    return scene;
  }
  if (const auto* answers = std::get_if<ClassText>(&file)) return workIn(*answers, progress);
  if (const auto* script = std::get_if<ScriptText>(&file)) return script->text;
  // A script need not name its ball, and then nothing else tells it from other text.
  if (const auto* other = std::get_if<UnknownFile>(&file); other != nullptr && other->isText)
    return parseScriptFile(other->bytes);
  throw InputError({"error.mark_kind"});
}

}  // namespace ballrig
