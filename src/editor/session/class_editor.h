#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "editor/session/guided_class.h"

namespace ballrig {

/// Edits the teacher's own class, which must be open. The selected step is the one on show, and whatever is
/// changed in its scene, view or time goes into it.
class ClassEditor {
 public:
  ClassEditor(Editor& editor, GuidedClass& guide) : editor_(editor), guide_(guide) {}

  [[nodiscard]] const std::shared_ptr<const Course>& course() const { return guide_.own.course(); }
  /// Empty while another scene is on show.
  [[nodiscard]] std::optional<std::size_t> selected() const;
  /// The step that is selected, or that was last. Empty if there are no steps.
  [[nodiscard]] std::optional<std::size_t> lastSelected() const;
  void select(std::size_t step) { guide_.start(step); }

  /// Call on each frame, after the panels. `pointerDown` is whether a gesture may still be moving the view.
  void takeChanges(bool pointerDown);

  /// For `source`, see ClassWork::change().
  void change(const std::function<void(Course&)>& edit, const std::string& source = "");
  void changeStep(const std::function<void(ClassStep&)>& edit, const std::string& source = "");
  /// Also shows the step's start.
  void setTimes(double atS, std::optional<double> playToS);
  /// Adds what is on show after lastSelected(), in its part. Throws InputError if the class is full.
  void addStep();
  /// Gives lastSelected() the scene that is on show.
  void replaceScene();
  void removeStep();
  /// By one place, into the part that it lands in. A part's only step takes its part along, past the next
  /// part.
  void moveStep(bool down);
  /// The part then runs from the selected step to the end of the part that it was in.
  void namePart(const Wording& title);

 private:
  /// What the selected step last showed. A step may leave its camera to be framed, so this is not its own
  /// View.
  struct Shown {
    int scene;  ///< Editor::scenesOpened().
    View view;
    double timeS;
    double speed;
  };

  [[nodiscard]] Shown shownNow() const;
  void putSceneIn(ClassStep& step) const;
  /// Selects a step that has just been given the scene on show.
  void selectFilled(std::size_t step);

  Editor& editor_;
  GuidedClass& guide_;
  std::optional<Shown> shown_;
  bool justEdited_ = false;
};

}  // namespace ballrig
