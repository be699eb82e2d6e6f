#include "marking/mark.h"

#include <algorithm>

#include "base/strings.h"
#include "formats/script_file.h"
#include "formats/tables/rotation_table.h"
#include "homework/exercise.h"
#include "homework/recording.h"
#include "importers/importer.h"
#include "lessons/roll/roll_lesson.h"
#include "marking/submissions.h"

namespace ballrig {

namespace {

/// A submission as it was read: an exported rig, or a scene that computes its own ball.
struct Work {
  std::optional<Rig> rig{};
  std::optional<Document> scene{};
  bool isScript = false;
};

Work workOfScript(const std::string& text, const BallChoice& ball) {
  return {.scene = withScript(withTrialPath(Document(rollLesson().schema), ball.radiusM), text),
          .isScript = true};
}

Work readWork(const Submission& submission, Assets& assets, const Progress& progress) {
  const FileSystem& files = assets.files();
  const Path& path = submission.path;
  if (submission.refusal) throw InputError(*submission.refusal);
  // A pipe or a device might never end.
  if (files.status(path).kind == FileKind::Other) throw InputError({"error.mark_not_file"});
  Imported file = importFile(path, assets, progress);
  if (auto* rig = std::get_if<Rig>(&file)) return {.rig = std::move(*rig)};
  if (const auto* table = std::get_if<TableText>(&file))
    return {.rig = parseRotationTable(table->bytes, submission.ball.radiusM)};
  if (const auto* scene = std::get_if<SceneText>(&file))
    return {.scene =
                parseScene(scene->text, {files, path.parent()}, std::array{&rollLesson().schema}).document};
  if (const auto* script = std::get_if<ScriptText>(&file)) return workOfScript(script->text, submission.ball);
  // A script need not name its ball, and then nothing else tells it from other text.
  if (const auto* other = std::get_if<UnknownFile>(&file); other != nullptr && other->isText)
    return workOfScript(parseScriptFile(other->bytes), submission.ball);
  throw InputError({"error.mark_kind"});
}

FoundBall ballIn(const Work& work, const BallChoice& choice, const Progress& progress) {
  if (work.rig) {
    // In a table from `bake`, the plain columns are the file's own ball, as in any other table.
    const bool first = work.rig->radiusM && choice.name.empty();
    return findBall(*work.rig, {first ? work.rig->nodes.front().name : choice.name, choice.radiusM},
                    progress);
  }
  FoundBall ball{work.isScript ? "$Ball" : "EulerBall",
                 {FloorKind::Flat, leftMotionOf(work.scene.value(), progress)}};
  if (pathLengthM(stepsOf(ball.floor.motion.frames)) <= 0) throw NoBall({"error.mark_still"});
  return ball;
}

std::vector<Stretch> stretchesOf(const LevelMotion& motion, std::span<const BallStep> steps) {
  constexpr std::size_t kMostStretches = 120;
  const std::vector<double>& timesS = motion.timesS;
  const double meanSpeedMPerS = pathLengthM(steps) / (timesS.back() - timesS.front());
  const std::size_t each = (steps.size() + kMostStretches - 1) / kMostStretches;
  std::vector<Stretch> stretches{{0, motion.frames.front().positionM, 0}};
  for (std::size_t from = 0; from < steps.size(); from += each) {
    const std::size_t to = std::min(from + each, steps.size());
    double slideM = 0;
    for (const BallStep& step : steps.subspan(from, to - from)) slideM += step.slideM();
    stretches.push_back({timesS[to] - timesS.front(), motion.frames[to].positionM,
                         slideM / (timesS[to] - timesS[from]) / meanSpeedMPerS});
  }
  return stretches;
}

Measures measuresOf(const FoundBall& ball) {
  const LevelMotion& motion = ball.floor.motion;
  const std::vector<BallStep> steps = stepsOf(motion.frames);
  const RollError worst = worstRollError(motion.frames);
  const glm::dquat fromFirst = glm::conjugate(motion.frames.front().floorFromBall);
  BallFrame atWorst = motion.frames[worst.frame];
  atWorst.floorFromBall *= fromFirst;
  return {.ball = ball.name,
          .radiusM = motion.frames.front().radiusM,
          .pathLengthM = pathLengthM(steps),
          .slip = slipFraction(steps),
          .worstS = motion.timesS[worst.frame] - motion.timesS.front(),
          .worstErrorDeg = glm::degrees(worst.angleRad),
          .atWorst = atWorst,
          .trueAtWorst = worst.trueRoll * fromFirst,
          .stretches = stretchesOf(motion, steps)};
}

/// A script that rolls may still fail at a pause or as the radius changes. The assignment may not ask for
/// those.
void addFailedChallenges(const Document& scene, const Progress& progress, Judgement& judgement) {
  for (const Challenge& challenge : judgeChallenges(scene, progress)) {
    if (challenge.passed) continue;
    judgement.advice.push_back(
        {"mark.challenge",
         {Argument::nested({"challenge." + challenge.id + ".name"}), Argument::nested(challenge.advice)}});
    return;
  }
}

/// The row already names the file.
Judgement refused(Verdict verdict, const Error& error) {
  const Location& where = error.where();
  const Location inFile = where.scriptLine > 0
                              ? Location{.line = where.scriptLine}
                              : Location{.line = where.line, .key = where.key, .part = where.part};
  return {verdict, {{"plain", {Error(error.message(), inFile).asArgument()}}}};
}

}  // namespace

std::string adviceText(const Mark& mark, const Language& language) {
  std::string text;
  for (const Message& sentence : mark.judgement.advice)
    text.append(text.empty() ? 0 : 1, ' ').append(language(sentence));
  return text;
}

Mark markSubmission(const Submission& submission, Assets& assets, const Progress& progress) {
  Mark mark{submission, {verdicts::kUnreadable, {}}};
  mark.contentHash = hashOfSubmission(submission.path, assets.files());
  try {
    const Work work = readWork(submission, assets, progress);
    if (work.rig) mark.objects = objectNames(*work.rig);
    const FoundBall ball = ballIn(work, submission.ball, progress);
    mark.judgement = judgeMotion(ball.floor, ball.curvesLost);
    mark.measures = measuresOf(ball);
    std::ranges::copy(remarksOn(ball), std::back_inserter(mark.judgement.advice));
    if (const auto& radiusM = submission.ball.radiusM)
      mark.judgement.advice.push_back({"mark.radius_given", {*radiusM}});
    if (work.rig && work.rig->radiusIsHeight) mark.judgement.advice.push_back({"mark.radius_height"});
    if (work.isScript && mark.judgement.verdict == verdicts::kRolls)
      addFailedChallenges(work.scene.value(), progress, mark.judgement);
  } catch (const Cancelled&) {
    throw;
  } catch (const NoBall& error) {
    mark.judgement = refused(verdicts::kNoBall, error);
  } catch (const UndefinedRotation& error) {
    mark.judgement = refused(verdicts::kUnknown, error);
  } catch (const std::exception& failure) {
    mark.judgement = refused(verdicts::kUnreadable, asError(failure));
  }
  return mark;
}

Source openSubmission(const Submission& submission, Assets& assets, const Progress& progress) {
  try {
    const Work work = readWork(submission, assets, progress);
    const Document document = work.scene
                                  ? *work.scene
                                  : withRecording(Document(rollLesson().schema),
                                                  ballIn(work, submission.ball, progress).floor.motion);
    // As imported data, so that Save never replaces what the student handed in.
    const Origin origin{
        .file = submission.path, .importedFrom = assets.files().absolute(submission.path), .imported = true};
    return {origin, {}, rollLesson().bake(document, assets, progress)};
  } catch (const InputError& error) {
    throw error.inFile(submission.name);
  }
}

}  // namespace ballrig
