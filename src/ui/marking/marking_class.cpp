#include "ui/marking/marking_class.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/script_file.h"
#include "marking/marking_file.h"
#include "ui/marking/marks_output.h"
#include "ui/shell/layout.h"

namespace ballrig {

MarkingClass::MarkingClass(const ShellContext& context)
    : Activity(context),
      work_(context.editor.assets().files(), context.editor.tasks(),
            context.files.browser() ? Paths::NewEachTime : Paths::Lasting) {}

ActivityPanels MarkingClass::panels(const Panel& panel, const glm::dvec2& windowPx) {
  return {.sidePx = rigPanelWidthPx(windowPx.x, panel.widgets.scale()),
          .drawSide = [&](const Rect& rect) { panel_.draw(panel, rect); },
          .timeline = panel_.whyNoBall().empty(),
          .tallSide = true};
}

ActivityLook MarkingClass::look() {
  ActivityLook look = Activity::look();
  look.takesScripts = true;
  look.barsClassKeys = true;
  look.inPlaceOfPanes = context_.language(panel_.whyNoBall());
  // Until a row is chosen the panes hold the teacher's own scene, whose hint would be beside the point.
  look.prompts = panel_.selected().has_value();
  look.markStage = [ofStudent = look.prompts](const Panel& /*panel*/, Stage& stage) {
    for (StagedPane& pane : stage.panes) {
      if (ofStudent && pane.scene.title.id == "roll.own_script.title") pane.scene.title = {"marks.script"};
    }
  };
  return look;
}

Work* MarkingClass::workToSave() {
  return context_.activities.scene.unsaved() && !work_.unsaved() ? Activity::workToSave() : &work_;
}

Work& MarkingClass::workToUndo() {
  // A correction opens its row afresh, so an edit of the scene on show is the newer.
  const UndoSteps& scene = context_.editor.edits.history;
  return scene.canUndo() || scene.canRedo() ? Activity::workToUndo() : work_;
}

void MarkingClass::addCommands(std::vector<Command>& commands) {
  const auto mark = [this](const Path& folder) {
    context_.activities.leaveAll();
    work_.add({folder});
  };
  const Menu file{commands, "file"};
  file.add("command.mark_zip", {}, [this, mark] {
    context_.files.choose({.title = "chooser.mark_zip", .extensions = {".zip"}, .start = {}, .use = mark});
  });
  file.add("command.mark", {}, [this, mark] {
    context_.files.choose({.title = "chooser.mark_folder",
                           .extensions = submissionExtensions(),
                           .start = {},
                           .use = mark,
                           .wantsFolder = true});
  });
  if (!runs()) return;
  const Menu edit{commands, "edit"};
  for (const bool next : {true, false}) {
    Command& step =
        edit.add(next ? "command.next_student" : "command.previous_student",
                 {{next ? KeyCode::Down : KeyCode::Up}, {next ? KeyCode::PageDown : KeyCode::PageUp}},
                 [this, next] { panel_.step(next); });
    step.whileTyping = step.takesKeysOver = true;
  }
  Command& grade = edit.add("command.type_grade", {{KeyCode::Enter}}, [this] { panel_.typeGrade(); });
  grade.enabled = grade.takesKeysOver = panel_.selected().has_value();
}

std::optional<Opening> MarkingClass::opening(const Opened& opened) {
  const auto* text = std::get_if<MarkingText>(&opened);
  if (text == nullptr) return std::nullopt;
  const auto read = [text = *text, &files = context_.editor.assets().files()](const Progress& /*progress*/) {
    try {
      return parseMarking(text.text, {files, files.absolute(text.file).parent()});
    } catch (const InputError& error) {
      throw error.inFile(text.file.name());
    }
  };
  const auto open =
      [this, origin = Origin{.file = text->file, .contentHash = contentHashOf(text->text)}](Marking marking) {
        context_.activities.leaveAll();
        work_.open(std::move(marking), origin);
        work_.markChangedFiles();
        panel_.show(std::nullopt);
        context_.files.noteRecent(origin.file);
      };
  return Opening{&work_, [this, read, open, name = text->file.name()] {
                   context_.dialogs.after({"ui.opening", {name}}, read, open);
                 }};
}

bool MarkingClass::takeDrop(const FilesDropped& dropped) {
  const auto hasSite = [](const auto& mark) { return mark->submission.student.known(); };
  if (runs() && dropped.paths.size() == 1 && dropped.paths.front().extension() == ".csv" &&
      std::ranges::any_of(work_.marking().marks, hasSite)) {
    if (work_.busy()) throw InputError({"marks.not_yet"});
    saveFilledSheet(context_, work_.marking(), dropped.paths.front());
    return true;
  }
  const bool joins = runs() && std::ranges::any_of(dropped.paths, isNamedAsScript);
  if (dropped.refused.empty() && !joins && !isForMarking(dropped.paths, context_.editor.assets().files()))
    return false;
  context_.activities.leaveAll();
  context_.notice.dismiss();
  work_.add(dropped.paths, dropped.refused);
  // Its file may have changed, or have come back.
  if (!context_.activities.scene.unsaved()) panel_.reopen();
  return true;
}

bool MarkingClass::update() {
  work_.update();
  return work_.busy();
}

void MarkingClass::note(nlohmann::json& bookmark) {
  // Rows are numbered afresh when a marking is read.
  if (const auto index = indexOfRow(*work_.book(), panel_.selected().value_or(0))) bookmark["row"] = *index;
}

void MarkingClass::resume(const nlohmann::json& bookmark) {
  panel_.show(bookmark.contains("row") ? std::optional(bookmark["row"].get<std::size_t>() + 1)
                                       : std::nullopt);
  if (panel_.selected()) panel_.scrollToSelected();
}

}  // namespace ballrig
