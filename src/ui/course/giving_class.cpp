#include "ui/course/giving_class.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "course/class_file.h"
#include "course/goal_marks.h"
#include "course/step_loading.h"
#include "editor/session/settings.h"
#include "homework/exercise.h"
#include "lessons/catalogue.h"
#include "ui/course/class_panel.h"
#include "ui/course/handing_out.h"
#include "ui/dialogs/saving.h"
#include "ui/shell/caption_strip.h"
#include "ui/shell/layout.h"

namespace ballrig {

namespace {

/// `own` is null for a built-in class. An upright phone is no projector.
bool opensAlone(const Course* own) {
  return (own != nullptr && own->alone) || isTall(fromImGui(ImGui::GetIO().DisplaySize));
}

}  // namespace

ActivityPanels GivingClass::panels(const Panel& panel, const glm::dvec2& windowPx) {
  SceneSide& side = context_.activities.side;
  Widgets& widgets = panel.widgets;
  const bool presenting = context_.window.presenting;
  const bool inspector = side.inspectorOn() && !presenting;
  ActivityPanels panels{.drawSide = [&](const Rect& rect) { side.draw(panel, rect); }, .keys = inspector};
  const bool script = listsScript(panel.editor, guide_.step().panels);
  // A step that lists its scene's script opens on the listing, and not in the editor.
  if (std::exchange(sceneSeen_, panel.editor.scenesOpened()) != panel.editor.scenesOpened() && script &&
      !isExercise(panel.editor.document()))
    side.showScript(false);
  if (side.showsScript()) {
    panels.sidePx = rigPanelWidthPx(windowPx.x, widgets.scale());
  } else if (inspector) {
    panels.sidePx = inspectorWidthPx(widgets.scale());
  } else if (!guide_.step().panels.empty()) {
    panels.sidePx =
        presenting ? inspectorWidthPx(widgets.scale()) : classPanelWidthPx(windowPx.x, widgets.scale());
    panels.tallSide = script;
    panels.drawSide = [&, groups = guide_.step().panels](const Rect& rect) {
      side.drawGroups(panel, rect, groups);
    };
  }
  panels.captionPx = presenting ? slimCaptionHeightPx(widgets, guide_, windowPx)
                                : captionHeightPx(widgets, guide_, windowPx.x);
  panels.drawCaption = [&, presenting, windowPx](const Rect& rect) {
    presenting ? drawSlimCaption(widgets, guide_, rect, windowPx) : drawCaption(panel, guide_, rect);
  };
  return panels;
}

ActivityLook GivingClass::lookOfStep(GuidedClass& guide, const ShellContext& context) {
  const ClassStep& step = guide.step();
  return {.title = guide.partTitle(context.language),
          .caption = guide.caption(context.language),
          .stepNumber = guide.index() - guide.part().first + 1,
          .stepCount = guide.part().count,
          .hidesPlot = step.kind == StepKind::Question || guide.missingFile().has_value(),
          .alonePane = step.view.panes != Panes::Both,
          .withholdsAnswer = std::ranges::any_of(guide.course().steps, withholdsAnswer, &ClassStep::document),
          .highlight = step.highlight,
          .inPlaceOfPanes = guide.missingFile() ? guide.missingFile().value().describe(context.language) : "",
          .drawStrip = [&guide](Widgets& widgets, Rect& stage) { drawBallot(widgets, guide, stage); },
          .markStage =
              [goal = step.goal](const Panel& panel, Stage& stage) {
                if (!goal) return;
                for (StagedPane& pane : stage.panes)
                  addGoalMarks(pane.scene, *goal, panel.editor.take(), panel.editor.snapshot(),
                               pane.projection.camera());
              }};
}

Work* GivingClass::workToSave() {
  if (guide_.answers.isOpen() || guide_.stepChanged()) return &guide_.answers;
  return guide_.own.unsaved() ? &guide_.own : nullptr;
}

bool GivingClass::isAnswering() const {
  return guide_.step().isExercise() || context_.activities.side.showsScript();
}

Work& GivingClass::workToUndo() {
  return isAnswering() && guide_.answers.isOpen() ? guide_.answers : Activity::workToUndo();
}

void GivingClass::addParts(std::vector<Command>& commands) {
  const Course& course = *guide_.chosen();
  for (const PartRange& part : course.parts()) {
    const auto start = [this, part] {
      const bool wasShort = guide_.running() && guide_.form() == GuidedClass::kShortForm;
      guide_.startPart(part);
      if (wasShort && guide_.form().empty()) context_.notice.inform({"class.left_short"});
    };
    Command& command = Menu{commands, "class", "class_parts"}.add(
        "command.class_scene#" + std::to_string(part.first), {}, start);
    if (part.key) command.shortcuts = {plain(static_cast<char>('0' + *part.key))};
    command.checking(guide_.running() && guide_.form().empty() && guide_.part().first == part.first).label =
        course.titleOf(part, context_.language);
  }
  for (const Lesson* lesson : lessons()) {
    const std::string& name = lesson->schema.lesson;
    if (hasGuidedSteps(name))
      Menu{commands, "class", "lesson_steps"}
          .add("command.class_scene#" + name, {}, [this, &name] { guide_.startForm(name); })
          .label = context_.language("lesson." + name);
  }
}

void GivingClass::addCommands(std::vector<Command>& commands) {
  WindowState& window = context_.window;
  const Menu menu{commands, "class"};
  menu.add("command.start_class", {}, [this] { guide_.start(); }).enabled = !guide_.chosen()->steps.empty();
  menu.add("command.start_short", {}, [this] { guide_.startForm(GuidedClass::kShortForm); }).enabled =
      std::ranges::any_of(guide_.chosen()->steps, &ClassStep::inShortForm);
  const std::size_t firstStepper = commands.size();
  addParts(commands);
  menu.add("command.next_step", {{KeyCode::PageDown}}, [this] { guide_.next(); }).enabled = guide_.hasNext();
  menu.add("command.previous_step", {{KeyCode::PageUp}}, [this] { guide_.previous(); }).enabled =
      guide_.hasPrevious();
  if (context_.activities.current().look().barsClassKeys) {
    for (Command& command : std::span(commands).subspan(firstStepper)) command.shortcuts.clear();
  }
  // A presenter's remote sends B or a full stop for its blank button.
  menu.add("command.blank", {plain('B'), {KeyCode::Period}},
           [&] { window.cover = WindowState::Cover::Blank; });

  // Esc backs out of one thing at a time: a trail, then the presentation, and then the class.
  const bool trail = context_.editor.hasUnkeptMotion();
  Command& present = menu.addSwitch("command.present", {{KeyCode::F5}}, window.presenting);
  if (window.presenting && !trail) present.shortcuts.push_back({KeyCode::Escape});
  // Once the class is left, Save is for the user's own scene, which a student might hand in by mistake.
  Command& leave = menu.add("command.leave_class", {}, [this] {
    beforeDropping(context_, {&guide_.answers}, [this] { guide_.leave(); });
  });
  if (!window.presenting && !trail) leave.shortcuts.push_back({KeyCode::Escape});
  leave.enabled = guide_.running();

  menu.add("command.class_page", {}, [this] { handOutAsPage(context_, guide_); });
  menu.add("command.class_handout", {}, [this] { handOutToPrint(context_, guide_, renderPicture_); });
}

std::optional<Opening> GivingClass::opening(const Opened& opened) {
  const auto* text = std::get_if<ClassText>(&opened);
  if (text == nullptr) return std::nullopt;
  return Opening{&guide_.own, [this, text = *text] { open(text); }};
}

void GivingClass::open(const ClassText& text) {
  Assets& assets = context_.editor.assets();
  const auto read = [text, &assets](const Progress& progress) {
    try {
      auto course = std::make_shared<const Course>(parseClass(text, assets, progress));
      if (!text.checked) checkedCaptions(*course, assets, english(), progress);
      return course;
    } catch (const InputError& error) {
      throw error.inFile(text.file.name());
    }
  };
  context_.dialogs.after(
      {"ui.opening", {text.file.name()}}, read,
      [this, origin = Origin{.file = text.file, .contentHash = contentHashOf(text.text)},
       first = text.firstStep](const std::shared_ptr<const Course>& course) {
        context_.activities.leaveAll();
        guide_.own.open(course->holdsAnswers ? nullptr : course, course->holdsAnswers ? Origin() : origin);
        if (course->holdsAnswers) guide_.answers.open(course, origin);
        context_.files.noteRecent(origin.file);
        guide_.alone = opensAlone(course.get());
        guide_.start(first.value_or(guide_.alone ? context_.settings.placeIn(*course) : 0));
        const std::vector<InputError> missing = missingFilesOf(*course, context_.editor.assets().files());
        if (!missing.empty())
          context_.notice.warn(Error({"class.missing", {missing.size(), missing.front().asArgument()}}));
      });
}

void GivingClass::keepAnswer() {
  if (isAnswering()) guide_.keepAnswer();
}

bool GivingClass::update() {
  if (runs()) keepAnswer();
  if (!guide_.running()) guide_.alone = opensAlone(guide_.own.course().get());
  // A class that is opened with the program starts before the window has a size.
  guide_.alone = guide_.alone || opensAlone(nullptr);
  return false;
}

void GivingClass::note(nlohmann::json& bookmark) {
  if (guide_.running())
    bookmark["step"] = {{"class", guide_.chosen()->title.in(english())},
                        {"form", guide_.form()},
                        {"alone", guide_.alone},
                        {"index", guide_.index()}};
}

void GivingClass::resume(const nlohmann::json& bookmark) {
  // A class that was saved is not recovered with the work, so another may be chosen now.
  if (!bookmark.contains("step") || bookmark["step"].at("class") != guide_.chosen()->title.in(english()))
    return;
  guide_.alone = bookmark["step"].contains("alone") && bookmark["step"]["alone"] == true;
  guide_.startForm(bookmark["step"].at("form").get<std::string>(),
                   bookmark["step"].at("index").get<std::size_t>());
}

}  // namespace ballrig
