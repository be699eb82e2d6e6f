#include "ui/course/taking_class.h"

#include <algorithm>

#include "course/step_loading.h"
#include "editor/session/settings.h"
#include "ui/course/attempt_view.h"
#include "ui/dialogs/saving.h"

namespace ballrig {

namespace {

/// The caption of the later step that answers the question in step `question`. Empty if there is none.
std::string answerCaptionOf(const Course& course, std::size_t question, Assets& assets,
                            const Language& language) {
  std::size_t answer = question + 1;
  while (answer < course.steps.size() && course.steps[answer].kind == StepKind::Motion) ++answer;
  if (answer == course.steps.size() || course.questionAt(answer) != question) return "";
  try {
    return captionOf(course.steps[answer], *loadStep(course, answer, assets).take, assets, language);
  } catch (const InputError&) {
    return "";  // That step says what is wrong when it is shown.
  }
}

}  // namespace

bool TakingClass::wanted() {
  return guide_.running() && guide_.takenAlone() && !context_.window.presenting;
}

void TakingClass::beginVisit() {
  Editor& editor = context_.editor;
  if (visit_ && visit_->scene == editor.scenesOpened()) return;
  visit_.emplace(Visit{.scene = editor.scenesOpened()});
  if (guide_.step().goal && !guide_.missingFile()) {
    // A drag must stay a trail, whatever the user had switched on.
    editor.tools.autoKey = editor.tools.recording = false;
    visit_->attempt.emplace(editor, *guide_.step().goal);
  }
  context_.settings.keepPlace(guide_.course(), guide_.index());
}

bool TakingClass::answeredRight() const {
  const std::optional<std::size_t>& correct = guide_.step().correct;
  return correct ? std::ranges::count(visit_->picked, *correct) > 0 : !visit_->picked.empty();
}

bool TakingClass::stepDone() const {
  return (attempt() == nullptr || attempt()->met()) && (guide_.step().choices.empty() || answeredRight());
}

std::string TakingClass::reasonFor(std::size_t choice) {
  const Language& language = context_.language;
  const ClassStep& step = guide_.step();
  std::string reason = step.choices.at(choice).reason.in(language);
  if (!step.correct) return reason;
  auto& answer = visit_->answerCaption;
  if (reason.empty() && choice != step.correct) {
    if (!answer || answer->first != language.code())
      answer = {language.code(),
                answerCaptionOf(guide_.course(), guide_.index(), context_.editor.assets(), language)};
    reason = answer->second;
  }
  return language({choice == step.correct ? "tour.right" : "tour.wrong", {reason}});
}

StripContent TakingClass::stripContent(const Panel& panel) {
  const Language& language = context_.language;
  const ClassStep& step = guide_.step();
  const Attempt* const trying = attempt();
  StripContent content{.step = guide_.index(),
                       .stepCount = guide_.course().steps.size(),
                       .caption = guide_.caption(language),
                       .met = trying != nullptr && trying->met()};
  if (trying != nullptr)
    content.done = step.goal->done == Wording() ? language("tour.done") : step.goal->done.in(language);
  for (std::size_t i = 0; i < step.choices.size(); ++i) {
    const Tone tone = step.correct.value_or(i) == i ? Tone::Right : Tone::Wrong;
    content.choices.push_back(
        {step.choices[i].words.in(language), std::ranges::count(visit_->picked, i) > 0 ? tone : Tone::Plain});
  }
  if (!visit_->picked.empty())
    content.feedback = {reasonFor(visit_->picked.back()), content.choices.at(visit_->picked.back()).tone};
  content.pick = [this, &widgets = panel.widgets](std::size_t choice) {
    std::erase(visit_->picked, choice);
    visit_->picked.push_back(choice);
    if (stepDone()) widgets.focusOn("command.go_on");
  };
  const bool last = content.step + 1 == content.stepCount;
  if (trying != nullptr && trying->goal().kind == GoalKind::Pose)
    content.commands = {"command.again", "command.hint"};
  if (last && guide_.form() == GuidedClass::kTour) content.commands.emplace_back("command.share_tour");
  content.goOn = language(stepDone() ? (last ? "tour.finish" : "command.go_on") : "tour.skip");
  content.ready = stepDone();
  return content;
}

ActivityPanels TakingClass::panels(const Panel& panel, const glm::dvec2& windowPx) {
  beginVisit();
  if (visit_->attempt) visit_->attempt->update(ImGui::IsAnyMouseDown(), ImGui::GetIO().DeltaTime);
  ActivityPanels panels = giving_.panels(panel, windowPx);
  const LearnerStrip strip(panel, stripContent(panel), windowPx);
  panels.captionPx = strip.heightPx();
  panels.drawCaption = [strip](const Rect& rect) { strip.draw(rect); };
  // Moving the playhead would undo a drag, and a phone on its side has no room for it below choices.
  const ClassStep& step = guide_.step();
  panels.timeline =
      step.goal ? !step.goal->needsDrag() : step.choices.empty() || windowPx.y >= panel.widgets.px(480);
  return panels;
}

void TakingClass::markStage(const Panel& panel, Stage& stage) {
  // A button of the strip may just have gone to another step.
  beginVisit();
  Visit& visit = *visit_;
  if (!std::exchange(visit.focused, true))
    panel.widgets.focusOn(visit.attempt
                              ? controlFor(*visit.attempt, stage)
                              : (guide_.step().choices.empty() ? "command.go_on" : "tour.choice#0"));
  if (!visit.attempt) return;
  if (visit.attempt->goal().needsDrag()) visit.handle = controlFor(*visit.attempt, stage);
  const glm::dvec2 panePx = stage.panes.front().projection.pane().size;
  keepGoalInView(context_.editor, stage, *visit.attempt, std::exchange(visit.framedForPx, panePx) != panePx);
  showAttempt(panel, stage, *visit.attempt);
  if (context_.dialogs.empty()) visit.hand.draw(panel, stage, *visit.attempt);
}

ActivityLook TakingClass::look() {
  ActivityLook look = GivingClass::lookOfStep(guide_, context_);
  look.drawStrip = nullptr;
  look.handleForArrows = visit_ ? visit_->handle : "";
  look.barsPlaying = visit_ && !visit_->handle.empty();
  look.prompts = !mustBeSimple() && !guide_.step().goal;
  look.markStage = [this](const Panel& panel, Stage& stage) {
    if (runs()) markStage(panel, stage);
  };
  return look;
}

bool TakingClass::mustBeSimple() const {
  return guide_.step().panels.empty() && !context_.activities.side.showsScript();
}

bool TakingClass::moving() const {
  return attempt() != nullptr && (visit_->hand.moving() || attempt()->rolling());
}

void TakingClass::advance() {
  if (guide_.hasNext()) return guide_.next();
  // Once the class has ended, Save is for the user's own scene.
  beforeDropping(context_, {&guide_.answers}, [this] {
    context_.settings.keepPlace(guide_.course(), 0);
    guide_.leave();
  });
}

void TakingClass::startTour(std::optional<std::size_t> step) {
  context_.activities.leaveAll();
  context_.window.presenting = false;
  guide_.startForm(GuidedClass::kTour);
  guide_.goTo(step.value_or(context_.settings.placeIn(guide_.course())));
}

void TakingClass::addCommands(std::vector<Command>& commands) {
  const Menu menu{commands, "class"};
  menu.add("command.tour", {}, [this] { startTour(std::nullopt); });
  const auto startAlone = [this] {
    const bool onShow = guide_.running() && guide_.form() != GuidedClass::kTour;
    guide_.alone = true;
    onShow ? guide_.goTo(guide_.index()) : guide_.start(context_.settings.placeIn(*guide_.chosen()));
  };
  menu.add("command.alone", {}, startAlone).enabled = !guide_.chosen()->steps.empty();

  // The strip's buttons, which are in no menu.
  const bool current = runs() && visit_ && visit_->scene == context_.editor.scenesOpened();
  const Attempt* const trying = current ? attempt() : nullptr;
  const Menu strip{commands, ""};
  Command& goOn = strip.add("command.go_on", {}, [this] { advance(); });
  if (trying != nullptr && stepDone()) goOn.shortcuts = {{KeyCode::Enter}};
  strip.add("command.again", {}, [this] { guide_.goTo(guide_.index()); });
  Command& hint = strip.add("command.hint", {plain('H')}, [this] { visit_->attempt->help(); });
  hint.enabled = trying != nullptr && trying->goal().kind == GoalKind::Pose && !trying->met();
  if (hint.enabled && !trying->ahead().empty()) hint.label = context_.language("tour.roll_hint");
}

std::optional<Opening> TakingClass::opening(const Opened& opened) {
  const auto* text = std::get_if<ClassText>(&opened);
  if (text == nullptr || !text->isTour) return std::nullopt;
  return Opening{nullptr, [this, step = text->firstStep] { startTour(step); }};
}

bool TakingClass::update() {
  if (runs()) giving_.keepAnswer();
  return false;
}

}  // namespace ballrig
