#pragma once

#include <memory>

#include "base/files/path.h"
#include "course/course.h"
#include "editor/session/editor.h"

namespace ballrig {

/// A teacher's own class, with undo. Each state is a whole Course, whose steps share their tracks.
class ClassDraft {
 public:
  enum class Saved { Yes, No };

  ClassDraft(Course course, Path path, Saved saved);

  Path file;  ///< Empty until it has been saved.

  [[nodiscard]] const std::shared_ptr<const Course>& course() const { return states_[present_].course; }
  /// Empty if there are no steps.
  [[nodiscard]] std::optional<std::size_t> selected() const;
  void select(std::size_t step) { states_[present_].selected = step; }

  /// Changes that follow each other with the same `field` are one undo step, as typing is.
  void change(const std::function<void(Course&)>& edit, const std::string& field = "");
  void changeStep(const std::function<void(ClassStep&)>& edit, const std::string& field = "");
  /// After the selected step, and in its part. Throws InputError if the class is full.
  void add(ClassStep step);
  void removeStep();
  /// The step joins the part that it lands in.
  void moveStep(std::size_t to);
  /// The part then runs from the selected step to the end of the part that it was in.
  void namePart(const Wording& title);

  [[nodiscard]] bool canUndo() const { return present_ > 0; }
  [[nodiscard]] bool canRedo() const { return present_ + 1 < states_.size(); }
  void undo();
  void redo();

  [[nodiscard]] bool unsaved() const { return course() != saved_; }
  void markSaved(std::shared_ptr<const Course> course) {
    saved_ = std::move(course);
    field_.clear();
  }

 private:
  struct State {
    std::shared_ptr<const Course> course;
    std::size_t selected = 0;
  };

  std::vector<State> states_;
  std::size_t present_ = 0;
  std::shared_ptr<const Course> saved_;
  std::string field_;
};

/// `step` with the scene, the view and the time that are on show. Throws InputError if the scene is broken.
ClassStep withPresentScene(ClassStep step, const Editor& editor);

}  // namespace ballrig
