#include "editor/session/class_draft.h"

#include <algorithm>

#include "base/limits.h"
#include "editor/session/scene_files.h"

namespace ballrig {

namespace {

constexpr std::size_t kMostStates = 200;

}  // namespace

ClassDraft::ClassDraft(Course course, Path path, Saved saved)
    : file(std::move(path)),
      states_{{std::make_shared<const Course>(std::move(course))}},
      saved_(saved == Saved::Yes ? this->course() : nullptr) {}

std::optional<std::size_t> ClassDraft::selected() const {
  if (course()->steps.empty()) return std::nullopt;
  return std::min(states_[present_].selected, course()->steps.size() - 1);
}

void ClassDraft::change(const std::function<void(Course&)>& edit, const std::string& field) {
  Course next = *course();
  edit(next);
  if (next == *course()) return;
  const State state{std::make_shared<const Course>(std::move(next)), selected().value_or(0)};
  const std::string typedIn = field.empty() ? "" : field + std::to_string(state.selected);
  const bool continues = std::exchange(field_, typedIn) == typedIn && !typedIn.empty();
  states_.resize(continues ? present_ : present_ + 1);
  states_.push_back(state);
  if (states_.size() > kMostStates) states_.erase(states_.begin());
  present_ = states_.size() - 1;
}

void ClassDraft::changeStep(const std::function<void(ClassStep&)>& edit, const std::string& field) {
  change([&](Course& course) { edit(course.steps.at(selected().value())); }, field);
}

void ClassDraft::add(ClassStep step) {
  if (course()->steps.size() == limits::kClassSteps)
    throw InputError({"error.class_steps", {limits::kClassSteps}});
  const std::size_t at = selected() ? selected().value_or(0) + 1 : 0;
  if (at > 0) step.part = course()->steps[at - 1].part;
  change([&](Course& course) {
    course.steps.insert(course.steps.begin() + static_cast<std::ptrdiff_t>(at), step);
  });
  select(at);
}

void ClassDraft::removeStep() {
  change([&](Course& course) {
    course.steps.erase(course.steps.begin() + static_cast<std::ptrdiff_t>(selected().value()));
  });
}

void ClassDraft::moveStep(std::size_t to) {
  change([&](Course& course) {
    ClassStep step = course.steps.at(selected().value());
    step.part = course.steps.at(to).part;
    course.steps.erase(course.steps.begin() + static_cast<std::ptrdiff_t>(selected().value()));
    course.steps.insert(course.steps.begin() + static_cast<std::ptrdiff_t>(to), step);
  });
  select(to);
}

void ClassDraft::namePart(const Wording& title) {
  const std::size_t from = selected().value();
  const PartRange part = course()->partOf(from);
  const ClassPart named{title, from == part.first ? course()->steps[from].part.key : std::nullopt};
  change(
      [&](Course& course) {
        for (std::size_t i = from; i < part.first + part.count; ++i) course.steps[i].part = named;
      },
      "part");
}

void ClassDraft::undo() {
  present_ -= canUndo() ? 1U : 0U;
  field_.clear();
}

void ClassDraft::redo() {
  present_ += canRedo() ? 1U : 0U;
  field_.clear();
}

ClassStep withPresentScene(ClassStep step, const Editor& editor) {
  checkBaked(editor);
  if (&step.document.schema() != &editor.document().schema()) step.panels.clear();
  step.document = editor.edits.staged();
  step.preset = editor.file.origin.preset;
  step.view = editor.view;
  step.view.highlighted.clear();
  // A step that has played stands at its end, which is not where it should start next time.
  if (editor.timeS() != step.playToS) step.atS = editor.timeS();
  if (step.playToS <= step.atS || step.playToS > step.document.timing().endS()) step.playToS.reset();
  return step;
}

}  // namespace ballrig
