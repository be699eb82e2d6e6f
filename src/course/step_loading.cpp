#include "course/step_loading.h"

#include <algorithm>

#include "course/caption.h"
#include "course/class_file.h"
#include "course/goal.h"
#include "homework/exercise.h"
#include "lessons/catalogue.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

/// The fraction of a pane that a ball spans. The least is a quarter of the height of a wide screen, when
/// presenting. The most is for a ball that grows, which must still fit.
constexpr Range kBallFractionOfPane{0.32, 0.62};
/// The same for a step that shows a panel beside the panes.
constexpr Range kBallFractionOfNarrowPane{0.42, 0.5};
/// On each side. Each costs a bake.
constexpr std::size_t kMostNeighbours = 8;

/// Bakes again only when the scene differs from the last one.
class Baker {
 public:
  Baker(Assets& assets, const Progress& progress) : assets_(assets), progress_(progress) {}

  const std::shared_ptr<const Take>& operator()(const Document& document) {
    if (!last_ || last_->document() != document)
      last_ = lessonOf(document).bake(document, assets_, progress_);
    return last_;
  }

 private:
  Assets& assets_;
  Progress progress_;
  std::shared_ptr<const Take> last_;
};

std::span<const ClassStep> runAround(const Course& course, std::size_t index) {
  const ClassStep& step = course.steps[index];
  const auto sharesCamera = [&](std::size_t other) {
    return !step.preset.empty() && course.steps[other].preset == step.preset &&
           course.steps[other].part == step.part;
  };
  std::size_t first = index;
  std::size_t end = index + 1;
  while (first > 0 && index - first < kMostNeighbours && sharesCamera(first - 1)) --first;
  while (end < course.steps.size() && end - index <= kMostNeighbours && sharesCamera(end)) ++end;
  return std::span(course.steps).subspan(first, end - first);
}

void checkTimes(const ClassStep& step, double endS) {
  if (step.atS > endS) throw InputError({"error.class_time", {step.atS, 0, endS}}, {.key = "at"});
  if (step.lastS() < step.atS || step.lastS() > endS)
    throw InputError({"error.class_time", {step.lastS(), step.atS, endS}}, {.key = "play_to"});
}

void frame(Source& source, const ClassStep& step, std::span<const ClassStep> run, Baker& bake) {
  std::vector<Sphere> extent;
  std::vector<Sphere> subjects;
  for (const ClassStep& neighbour : run) {
    try {
      const Take& take = *bake(neighbour.document);
      std::ranges::copy(take.extent(neighbour.view), std::back_inserter(extent));
      for (const double timeS : {neighbour.atS, neighbour.lastS()})
        subjects.push_back(take.at(std::min(timeS, take.timing().endS()))->subject());
    } catch (const InputError&) {
      // A neighbour's fault is reported when that step is shown.
      if (&neighbour == &step) throw;
    }
  }
  const Camera whole = source.take->info().firstCamera.framing(extent);
  source.view.camera = whole;
  if (step.wholeRoute || step.isExercise() || !canBeRigged(step.document)) return;

  const Range fraction = step.panels.empty() ? kBallFractionOfPane : kBallFractionOfNarrowPane;
  if (std::ranges::all_of(subjects,
                          [&](const Sphere& ball) { return whole.paneFractionOf(ball) >= fraction.low; }))
    return;
  source.view.follow = true;
  const auto sizes = std::ranges::minmax(subjects, {}, &Sphere::radiusM);
  source.view.camera =
      whole.closeTo(sizes.min, std::min(fraction.low, fraction.high * sizes.min.radiusM / sizes.max.radiusM));
}

}  // namespace

std::optional<InputError> missingFileOf(const Course& course, std::size_t index, const FileSystem& files) {
  Document document = course.steps.at(index).document;
  for (const Parameter& parameter : document.schema().parameters) {
    if (parameter.isRelevant != nullptr && !parameter.isRelevant(document) && holdsFile(document, parameter))
      document = document.with(parameter.key, "");
  }
  for (const Path& file : inputsOf(Origin(), document, files)) {
    if (!file.empty() && !files.exists(file))
      return inStep(InputError({"error.class_missing", {file.text()}}), index);
  }
  return std::nullopt;
}

std::vector<InputError> missingFilesOf(const Course& course, const FileSystem& files) {
  std::vector<InputError> errors;
  for (std::size_t i = 0; i < course.steps.size(); ++i) {
    if (const auto error = missingFileOf(course, i, files)) errors.push_back(*error);
  }
  return errors;
}

Source loadStep(const Course& course, std::size_t index, Assets& assets, const Progress& progress) {
  if (const auto error = missingFileOf(course, index, assets.files())) throw InputError(*error);
  const ClassStep& step = course.steps.at(index);
  try {
    Baker bake(assets, progress);
    Source source{{.preset = step.preset}, step.view, bake(step.document)};
    // Saying which ball slips would give the answer away.
    if (step.kind == StepKind::Question && canBeRigged(step.document) && source.view.shows(kVerdictOverlay)) {
      // With no badge, the slip's arrow would gain a label that says as much.
      for (const Overlay& overlay : {kVerdictOverlay, kSlipOverlay})
        source.view.overlays[std::string(overlay.id)] = false;
    }
    if (!step.view.camera && !step.view.follow) frame(source, step, runAround(course, index), bake);
    return source;
  } catch (const InputError& error) {
    throw inStep(error, index);
  }
}

std::string captionOf(const ClassStep& step, const Take& take, Assets& assets, const Language& language) {
  try {
    return filledCaption(step.caption.in(language),
                         {take, assets, std::min(step.lastS(), take.timing().endS())}, language);
  } catch (const InputError& error) {
    throw error.atKey("caption");
  }
}

std::vector<std::string> checkedCaptions(const Course& course, Assets& assets, const Language& language,
                                         const Progress& progress) {
  if (course.steps.empty()) throw InputError({"error.class_empty"}, {.key = "steps"});
  std::vector<Language> otherLanguages;
  for (const std::string& code : languageCodes()) {
    if (code != language.code()) otherLanguages.emplace_back(code);
  }
  Baker bake(assets, progress.part(0, 0));
  std::vector<std::string> captions;
  for (const ClassStep& step : course.steps) {
    progress.report(static_cast<double>(captions.size()) / static_cast<double>(course.steps.size()));
    if (missingFileOf(course, captions.size(), assets.files())) {
      captions.push_back(step.caption.in(language));
      continue;
    }
    try {
      const Take& take = *bake(step.document);
      checkTimes(step, take.timing().endS());
      if (step.goal) checkGoal(*step.goal, take);
      if (!take.info().warnings.empty()) throw InputError(take.info().warnings.front());
      for (const Language& other : otherLanguages) captionOf(step, take, assets, other);
      captions.push_back(captionOf(step, take, assets, language));
    } catch (const InputError& error) {
      if (!course.holdsAnswers) throw inStep(error, captions.size());
      captions.push_back(step.caption.in(language));
    }
  }
  return captions;
}

}  // namespace ballrig
