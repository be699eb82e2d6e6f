#include "marking/mark.h"

#include <algorithm>

#include "base/strings.h"
#include "formats/script_file.h"
#include "homework/challenges.h"
#include "homework/exercise.h"
#include "homework/package_script.h"
#include "homework/recorded_take.h"
#include "homework/recording.h"
#include "lessons/roll/roll_lesson.h"
#include "marking/handed_in.h"
#include "marking/script_trial.h"
#include "marking/submissions.h"
#include "script/faults.h"

namespace ballrig {

namespace {

bool isOwnExport(const HandedIn& work, std::span<const std::string> objects) {
  if (const auto* script = std::get_if<std::string>(&work)) return scriptInExport(*script).has_value();
  if (std::holds_alternative<ExpressionsAnswer>(work)) return false;
  const auto* rig = std::get_if<RigFile>(&work);
  // The balls keep their names on the way through another package.
  const auto isOurBall = [](const std::string& name) {
    return name.starts_with("QuaternionBall") || name.starts_with("EulerBall");
  };
  return rig == nullptr || rig->generator == "Ball Rig" || std::ranges::any_of(objects, isOurBall);
}

/// Of an export for a package, only the script that it carries is run.
ScriptTrial tryHandedIn(const std::string& text, const BallChoice& choice, const Progress& progress) {
  const std::optional<ExportedScript> carried = scriptInExport(text);
  ScriptTrial trial = tryScript(carried ? carried->text : text, choice.radiusM, progress);
  if (carried && carried->isOurs) trial.judgement = {verdicts::kInconclusive, {{"mark.our_rule"}}};
  return trial;
}

std::pair<FoundBall, Judgement> judgeScene(const Document& scene, const Progress& progress) {
  const FoundBall ball{nullptr, {"EulerBall", 0}, {.roll = leftMotionOf(scene, progress)}};
  const std::vector<MeasuredRoll> ways = measureRoll(ball.floor.roll);
  if (pathLengthM(ways.front().steps) <= 0) throw NoBall({"error.mark_still"});
  return {ball, judgeBall(ball, ways)};
}

std::pair<FoundBall, Judgement> judgeExpressions(const ExpressionsAnswer& answer, const Progress& progress) {
  try {
    auto [ball, judgement] = judgeScene(answer.scene, progress);
    // A script that is half written may deserve more, which only the teacher can say.
    if (answer.hasBlankScript) judgement = {verdicts::kInconclusive, {}};
    judgement.advice.push_back(
        {answer.hasBlankScript ? "mark.blank_script" : "mark.no_script", {answer.ticks, challengeCount()}});
    return {ball, judgement};
  } catch (const InputError& error) {
    // Such as an expression with no value somewhere on our path, which may have one on the student's.
    throw UnsureAnswer(error);
  }
}

/// The ball that the verdict is about, and the verdict.
std::pair<FoundBall, Judgement> judgeWork(const HandedIn& work, const BallChoice& choice,
                                          const Progress& progress) {
  if (const auto* rig = std::get_if<RigFile>(&work)) {
    const std::vector<FoundBall> balls = findBalls(*rig, choice, progress);
    return {balls.front(), judgeRig(balls, choice)};
  }
  if (const auto* script = std::get_if<std::string>(&work)) {
    ScriptTrial trial = tryHandedIn(*script, choice, progress);
    return {std::move(trial.ball), std::move(trial.judgement)};
  }
  if (const auto* answer = std::get_if<ExpressionsAnswer>(&work)) return judgeExpressions(*answer, progress);
  return judgeScene(std::get<Document>(work), progress);
}

std::vector<Stretch> stretchesOf(const MeasuredRoll& roll, std::span<const BallSample> samples) {
  constexpr std::size_t kMostStretches = 120;
  const std::span<const BallStep> steps = roll.steps;
  const auto timeS = [&](std::size_t frame) { return samples[frame].timeS - samples.front().timeS; };
  const double meanSpeedMPerS = pathLengthM(steps) / timeS(steps.size());
  const std::size_t each = (steps.size() + kMostStretches - 1) / kMostStretches;
  std::vector<Stretch> stretches{{0, samples.front().centreM, 0}};
  for (std::size_t from = 0; from < steps.size(); from += each) {
    const std::size_t to = std::min(from + each, steps.size());
    double slideM = 0;
    for (std::size_t i = from; i < to; ++i) slideM += roll.countsSlipAt(i) ? steps[i].slideM() : 0;
    stretches.push_back(
        {timeS(to), samples[to].centreM, slideM / (timeS(to) - timeS(from)) / meanSpeedMPerS});
  }
  return stretches;
}

Measures measuresOf(const FoundBall& ball) {
  const std::vector<BallSample>& samples = ball.floor.roll.samples;
  const MeasuredRoll roll = measureRoll(ball.floor.roll).front();
  const RollError worst = worstRollError(roll.frames);
  const BallSample& then = samples[worst.frame];
  const glm::dquat fromFirst = glm::conjugate(roll.frames.front().floorFromBall);
  return {.ball = ball.object.name,
          .radiusM = samples.front().radiusM(),
          .pathLengthM = pathLengthM(roll.steps),
          .slip = roll.slip(),
          .worstS = then.timeS - samples.front().timeS,
          .worstErrorDeg = glm::degrees(worst.angleRad),
          .atWorst = {then.centreM, then.radiusM(), roll.frames[worst.frame].floorFromBall * fromFirst},
          .trueAtWorst = worst.trueRoll * fromFirst,
          .stretches = stretchesOf(roll, samples)};
}

/// As imported data, so that Save never replaces what the student handed in.
Origin originOf(const Submission& submission, const FileSystem& files) {
  return {.file = submission.path, .importedFrom = files.absolute(submission.path), .imported = true};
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
    const HandedIn work = readHandedIn(submission, assets, progress);
    if (const auto* rig = std::get_if<RigFile>(&work)) mark.objects = objectNames(*rig);
    mark.ownExport = isOwnExport(work, mark.objects);
    const auto [ball, judgement] = judgeWork(work, submission.ball, progress);
    mark.judgement = judgement;
    mark.measures = measuresOf(ball);
    // The others move along a path of ours.
    if (std::holds_alternative<RigFile>(work) || std::holds_alternative<Document>(work))
      mark.measures->motion = printOf(ball.floor.roll.samples);
    // A scene and an exercise's expressions say what their radius is.
    const bool takesRadius =
        std::holds_alternative<RigFile>(work) || std::holds_alternative<std::string>(work);
    if (const auto& radiusM = submission.ball.radiusM; radiusM && takesRadius)
      mark.judgement.advice.push_back({"mark.radius_given", {*radiusM}});
  } catch (const Cancelled&) {
    throw;
  } catch (const NoBall& error) {
    mark.judgement = refused(verdicts::kNoBall, error);
  } catch (const UnsureAnswer& error) {
    mark.judgement = refused(verdicts::kInconclusive, error);
  } catch (const UndefinedRotation& error) {
    mark.judgement = refused(verdicts::kUnknown, error);
  } catch (const std::exception& failure) {
    const Error error = asError(failure);
    mark.judgement =
        refused(script::isBeyondUs(error) ? verdicts::kInconclusive : verdicts::kUnreadable, error);
  }
  return mark;
}

Source openSubmission(const Submission& submission, Assets& assets, const Progress& progress) {
  try {
    const HandedIn work = readHandedIn(submission, assets, progress);
    const Origin origin = originOf(submission, assets.files());
    if (const auto* rig = std::get_if<RigFile>(&work))
      return sourceOfBall(origin, findBalls(*rig, submission.ball, progress).front(), assets, progress);
    if (const auto* answer = std::get_if<ExpressionsAnswer>(&work))
      return {origin, {}, rollLesson().bake(answer->scene, assets, progress)};
    const auto* script = std::get_if<std::string>(&work);
    const Document scene =
        script != nullptr ? tryHandedIn(*script, submission.ball, progress).scene : std::get<Document>(work);
    return {origin, {}, rollLesson().bake(scene, assets, progress)};
  } catch (const InputError& error) {
    throw error.inFile(submission.name);
  }
}

std::optional<Source> openUnfinished(const Submission& submission, Assets& assets, const Progress& progress) {
  if (!isNamedAsScript(submission.path) && submission.path.extension() != ".json") return std::nullopt;
  try {
    const HandedIn work = readHandedIn(submission, assets, progress);
    // The ball that stands in must not turn, or our rig would pass for the student's.
    Document still =
        withTrialPath(Document(rollLesson().schema), 1).with(roll_keys::kScript, "quat 0 z_axis");
    for (const auto& key : roll_keys::kExpressions) still = still.with(key, "0");
    Source source{originOf(submission, assets.files()), {}, rollLesson().bake(still, assets, progress)};
    if (const auto* script = std::get_if<std::string>(&work)) source.unfinished = withScript(still, *script);
    if (const auto* answer = std::get_if<ExpressionsAnswer>(&work)) source.unfinished = answer->scene;
    return source.unfinished ? std::optional(source) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;  // Its row says why.
  }
}

}  // namespace ballrig
