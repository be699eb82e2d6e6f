#pragma once

#include <memory>

#include "course/course.h"
#include "editor/session/editor.h"

namespace ballrig {

/// Steps the Editor through a class, while the user's own scene is set aside. Each step loads afresh, and
/// discards any edits made in the previous step, but for a student's work in an exercise.
class GuidedClass {
 public:
  explicit GuidedClass(Editor& editor) : editor_(editor) {}

  /// The class that the number keys go to: the built-in one, until another is chosen. It is read on first
  /// use.
  const std::shared_ptr<const Course>& chosen();
  /// Leaves the running class. Null chooses the built-in one.
  void choose(std::shared_ptr<const Course> course);
  /// Takes an edited form of the chosen class, and keeps the scene that is on show.
  void revise(std::shared_ptr<const Course> course);

  [[nodiscard]] bool running() const { return setAside_.has_value(); }
  /// Each starts the class if it is not running.
  void start(std::shared_ptr<const Course> course, std::size_t step = 0);
  void startLesson(const std::string& lesson);
  /// The class must be running.
  void goTo(std::size_t step) { start(course_, step); }
  /// Advances a step. If no class is running, starts the open lesson's own steps, or else resumes the chosen
  /// class where it was left.
  void next();
  void previous();
  [[nodiscard]] bool hasNext() const { return !running() || index_ + 1 < course_->steps.size(); }
  [[nodiscard]] bool hasPrevious() const { return running() && index_ > 0; }
  /// Brings the user's scene back as it was, if the class is running.
  void leave();
  /// The user's own scene and its last good Take, whether it is open or set aside.
  [[nodiscard]] const Workspace& userWorkspace() const { return setAside_ ? setAside_->workspace : editor_; }
  [[nodiscard]] const Take& userTake() const { return setAside_ ? *setAside_->take : editor_.take(); }

  // These need a running class.
  [[nodiscard]] const Course& course() const { return *course_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const ClassStep& step() const { return course_->steps[index_]; }
  [[nodiscard]] PartRange part() const { return course_->partOf(index_); }
  [[nodiscard]] std::string partTitle(const Language& language) const {
    return course_->titleOf(part(), language);
  }
  /// If it cannot be filled in, it says why.
  const std::string& caption(const Language& language);
  /// The hands counted for one choice of the question in step `question`.
  int& votes(std::size_t question, std::size_t choice) { return votes_[{question, choice}]; }

 private:
  struct SetAside {
    Workspace workspace;
    std::shared_ptr<const Take> take;
    std::optional<Trail> trail;
  };

  void setUserSceneAside();
  void keepStudentsWork();

  Editor& editor_;
  std::optional<SetAside> setAside_;
  std::shared_ptr<const Course> chosen_;
  std::shared_ptr<const Course> course_;  ///< The one that is running, or that ran last.
  bool builtInChosen_ = true;
  std::size_t index_ = 0;
  std::map<std::pair<std::size_t, std::size_t>, int> votes_;
  std::map<std::size_t, Document> studentsWork_;
  std::pair<std::shared_ptr<const Take>, std::string> captioned_;  ///< With the code of its language.
  std::string caption_;
};

}  // namespace ballrig
