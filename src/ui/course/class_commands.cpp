#include "ui/course/class_commands.h"

#include <algorithm>

#include "course/class_file.h"
#include "lessons/catalogue.h"
#include "ui/course/class_panel.h"
#include "ui/shell/command_menu.h"

namespace ballrig {

namespace {

void addParts(std::vector<Command>& commands, const CommandTargets& to) {
  GuidedClass& guide = to.guide;
  const std::shared_ptr<const Course> course = guide.chosen();
  for (const PartRange& part : course->parts()) {
    Command& command = Menu{commands, "class", "class_parts"}.add(
        "command.class_scene#" + std::to_string(part.first), {},
        [&guide, course, part] { guide.start(course, part.first); });
    if (part.key) command.shortcuts = {plain(static_cast<char>('0' + *part.key))};
    command.checking(guide.running() && &guide.course() == course.get() && guide.part().first == part.first)
        .label = course->titleOf(part, to.language);
  }
  for (const Lesson* lesson : lessons()) {
    const std::string& name = lesson->schema.lesson;
    if (hasGuidedSteps(name))
      Menu{commands, "class", "lesson_steps"}
          .add("command.class_scene#" + name, {}, [&guide, &name] { guide.startLesson(name); })
          .label = to.language("lesson." + name);
  }
}

void addAuthoring(std::vector<Command>& commands, const CommandTargets& to) {
  ClassDialogs& classes = to.classes;
  const Menu own{commands, "class", "own_class"};
  own.add("command.new_class", {}, [to] {
    to.classes.afterAskingToSave([to] {
      to.classes.begin({{{{{"", to.language("class.untitled")}}}}, {}, ClassDraft::Saved::Yes});
    });
  });
  own.add("command.copy_class", {}, [to] {
    to.classes.afterAskingToSave([to] {
      to.classes.begin({builtInClass("class", to.editor.assets()), {}, ClassDraft::Saved::Yes});
      showSelectedStep(to.classes.draft.value(), to.guide);
    });
  });
  own.add("command.open_class", {}, [to] { to.files.chooseScene(); });
  const bool any = classes.draft.has_value();
  own.addSwitch("command.edit_class", {}, classes.editing).enabled = any;
  own.add("command.save_class", {}, [&] { classes.save(); }).enabled = any;
  own.add("command.save_class_as", {}, [&] { classes.saveAs(); }).enabled = any;
  own.add("command.close_class", {}, [&] { classes.close(); }).enabled = any;
  const Menu menu{commands, "class"};
  menu.add("command.class_page", {}, [&] { classes.savePage(); });
  menu.add("command.class_handout", {}, [to] { to.classes.saveHandout(to.language); });
}

void turnToDraft(std::vector<Command>& commands, const CommandTargets& to) {
  ClassDraft& draft = to.classes.draft.value();
  const auto replace = [&](std::string_view id, bool enabled, std::function<void()> run) {
    Command& command = *std::ranges::find(commands, id, &Command::id);
    command.enabled = enabled;
    command.run = std::move(run);
  };
  // A change to the scene on show is newer than any to the class, so it is undone first.
  if (!to.editor.edits.history.canUndo() || !to.guide.running())
    replace("command.undo", draft.canUndo(), [&draft, to] {
      draft.undo();
      showSelectedStep(draft, to.guide);
    });
  if (!to.editor.edits.history.canRedo() || !to.guide.running())
    replace("command.redo", draft.canRedo(), [&draft, to] {
      draft.redo();
      showSelectedStep(draft, to.guide);
    });
  replace("command.save", true, [to] { to.classes.save(); });
  replace("command.save_as", true, [to] { to.classes.saveAs(); });
}

}  // namespace

void addClassCommands(std::vector<Command>& commands, const CommandTargets& to) {
  GuidedClass& guide = to.guide;
  const Menu menu{commands, "class"};
  menu.add("command.start_class", {}, [&] { guide.start(guide.chosen()); }).enabled =
      !guide.chosen()->steps.empty();
  menu.add("command.start_short", {},
           [&] { guide.start(std::make_shared<const Course>(guide.chosen()->shortForm())); })
      .enabled = std::ranges::any_of(guide.chosen()->steps, &ClassStep::inShortForm);
  addParts(commands, to);
  menu.add("command.next_step", {{KeyCode::PageDown}}, [&] { guide.next(); }).enabled = guide.hasNext();
  menu.add("command.previous_step", {{KeyCode::PageUp}}, [&] { guide.previous(); }).enabled =
      guide.hasPrevious();
  // A presenter's remote sends B or a full stop for its blank button.
  menu.add("command.blank", {plain('B'), {KeyCode::Period}}, [to] { to.windowState.blank = true; });
  // Esc backs out of one thing at a time: a trail, then the presentation, and then the class.
  const bool trail = to.editor.preview.trail() || to.editor.edits.hasPending();
  Command& present = menu.addSwitch("command.present", {{KeyCode::F5}}, to.windowState.presenting);
  if (to.windowState.presenting && !trail) present.shortcuts.push_back({KeyCode::Escape});
  Command& leave = menu.add("command.leave_class", {}, [&] { guide.leave(); });
  if (!to.windowState.presenting && !trail) leave.shortcuts.push_back({KeyCode::Escape});
  leave.enabled = guide.running();
  addAuthoring(commands, to);
  if (to.classes.editing && !to.classes.sceneTab && !to.windowState.presenting) turnToDraft(commands, to);
}

}  // namespace ballrig
