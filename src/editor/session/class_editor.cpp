#include "editor/session/class_editor.h"

#include <utility>

#include "editor/session/scene_files.h"
#include "editor/session/view_commands.h"

namespace ballrig {

std::optional<std::size_t> ClassEditor::selected() const {
  return guide_.running() && guide_.form().empty() ? std::optional(guide_.index()) : std::nullopt;
}

std::optional<std::size_t> ClassEditor::lastSelected() const {
  if (course()->steps.empty()) return std::nullopt;
  return guide_.form().empty() ? std::min(guide_.index(), course()->steps.size() - 1)
                               : course()->steps.size() - 1;
}

ClassEditor::Shown ClassEditor::shownNow() const {
  Shown now{editor_.scenesOpened(), editor_.view, editor_.timeS(), editor_.playback.speed};
  now.view.highlighted.clear();
  return now;
}

void ClassEditor::takeChanges(bool pointerDown) {
  if (!selected() || guide_.missingFile()) return;
  if (editor_.document() != guide_.step().document) {
    changeStep([&](ClassStep& step) { step.setDocument(editor_.document()); },
               "scene " + std::to_string(editor_.edits.history.gesturesBegun()));
    justEdited_ = true;
  }
  Shown now = shownNow();
  if (!shown_ || shown_->scene != now.scene) {
    shown_ = now;
    guide_.own.steps().endGesture();
  }
  // The camera backs away from a drag, and comes back if that is not kept.
  if (pointerDown || editor_.hasUnkeptMotion() || editor_.cameraMotion.goal()) return;
  if (editor_.playback.playing()) now.timeS = shown_->timeS;
  // An edit such as a new radius moves the camera, and a step that frames itself must go on doing so.
  if (justEdited_ && !guide_.step().view.camera) shown_->view.camera = now.view.camera;
  justEdited_ = justEdited_ && editor_.bake.baking();
  const Shown before = std::exchange(*shown_, now);
  // Follow moves the camera's target by itself.
  View compared = now.view;
  if (compared.follow && compared.camera && before.view.camera)
    compared.camera->target = before.view.camera->target;
  // Scrubbing a step that plays only previews it.
  const bool retimed = now.timeS != before.timeS && !guide_.step().playToS;
  if (compared == before.view && !retimed && now.speed == before.speed) return;
  changeStep(
      [&](ClassStep& step) {
        if (compared.camera == before.view.camera && compared.follow == before.view.follow) {
          now.view.camera = step.view.camera;
          now.view.follow = step.view.follow;
        }
        if (compared != before.view) step.view = now.view;
        if (retimed) step.atS = std::min(now.timeS, step.document.timing().endS());
        step.speed = now.speed;
      },
      ClassWork::kViewSource);
}

void ClassEditor::change(const std::function<void(Course&)>& edit, const std::string& source) {
  guide_.own.change(edit, source);
  if (selected()) guide_.revise();
}

void ClassEditor::changeStep(const std::function<void(ClassStep&)>& edit, const std::string& source) {
  change([&](Course& course) { edit(course.steps.at(selected().value())); }, source);
}

void ClassEditor::setTimes(double atS, std::optional<double> playToS) {
  const double endS = guide_.step().endS().value_or(limits::kDurationS);
  atS = std::clamp(atS, 0.0, endS);
  changeStep([&](ClassStep& step) {
    step.atS = atS;
    step.playToS = playToS >= atS ? std::optional(std::min(playToS.value_or(0), endS)) : std::nullopt;
  });
  stopAt(editor_, atS);
}

void ClassEditor::putSceneIn(ClassStep& step) const {
  checkBaked(editor_);
  if (&step.document.schema() != &editor_.document().schema()) step.panels.clear();
  step.preset = editor_.file.origin.preset;
  step.view = shownNow().view;
  step.atS = editor_.timeS();
  step.setDocument(editor_.edits.staged());
}

void ClassEditor::selectFilled(std::size_t step) {
  // A scene with no file was set up for this step, and is now kept with the class.
  if (!editor_.visiting() && !editor_.file.origin.isSceneFile())
    editor_.edits.history.markSaved(editor_.document());
  select(step);
}

void ClassEditor::addStep() {
  if (course()->steps.size() == limits::kClassSteps)
    throw InputError({"error.class_steps", {limits::kClassSteps}});
  ClassStep step{editor_.document()};
  putSceneIn(step);
  const std::size_t at = lastSelected() ? lastSelected().value_or(0) + 1 : 0;
  if (at > 0) step.part = course()->steps[at - 1].part;
  change([&](Course& course) {
    course.steps.insert(course.steps.begin() + static_cast<std::ptrdiff_t>(at), step);
  });
  selectFilled(at);
}

void ClassEditor::replaceScene() {
  const std::size_t at = lastSelected().value();
  change([&](Course& course) { putSceneIn(course.steps[at]); });
  selectFilled(at);
}

void ClassEditor::removeStep() {
  const std::size_t at = selected().value();
  guide_.own.change(
      [&](Course& course) { course.steps.erase(course.steps.begin() + static_cast<std::ptrdiff_t>(at)); });
  course()->steps.empty() ? guide_.leave() : select(std::min(at, course()->steps.size() - 1));
}

void ClassEditor::moveStep(bool down) {
  const std::size_t from = selected().value();
  std::size_t to = down ? from + 1 : from - 1;
  ClassStep step = course()->steps.at(from);
  if (step.part != ClassPart() && course()->partOf(from).count == 1) {
    const PartRange passed = course()->partOf(to);
    to = down ? passed.first + passed.count - 1 : passed.first;
  } else {
    step.part = course()->steps.at(to).part;
  }
  guide_.own.change([&](Course& course) {
    course.steps.erase(course.steps.begin() + static_cast<std::ptrdiff_t>(from));
    course.steps.insert(course.steps.begin() + static_cast<std::ptrdiff_t>(to), step);
  });
  select(to);
}

void ClassEditor::namePart(const Wording& title) {
  const std::size_t from = selected().value();
  const PartRange part = course()->partOf(from);
  const ClassPart named{title, from == part.first ? course()->steps[from].part.key : std::nullopt};
  change(
      [&](Course& course) {
        for (std::size_t i = from; i < part.first + part.count; ++i) course.steps[i].part = named;
      },
      "part");
}

}  // namespace ballrig
