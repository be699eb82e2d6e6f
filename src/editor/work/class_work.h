#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "course/course.h"
#include "editor/work/work.h"

namespace ballrig {

/// A class that can be changed: a teacher's own, or a copy that holds a student's answers to its exercises.
class ClassWork final : public Work {
 public:
  /// Is told of each change that did not come from change(): the first step that an undo or a redo has
  /// altered, or nothing if the class has been opened or closed.
  using Watcher = std::function<void(std::optional<std::size_t> step)>;

  ClassWork(std::string kind, Assets& assets, Watcher watcher)
      : Work(std::move(kind)), assets_(assets), watcher_(std::move(watcher)) {}

  /// Changes from this source stay one undo step between gestures too, or each notch of the wheel would be
  /// one.
  static constexpr const char* kViewSource = "view";

  /// Null if it is not open.
  [[nodiscard]] const std::shared_ptr<const Course>& course() const { return history_.present().course; }
  /// Null closes it.
  void open(std::shared_ptr<const Course> course, const Origin& origin);
  /// A change joins the open gesture only if it has the same `source`, such as one text field, and that is
  /// not empty.
  void change(const std::function<void(Course&)>& edit, const std::string& source = "");

  [[nodiscard]] bool isOpen() const override { return course() != nullptr; }
  [[nodiscard]] bool unsaved() const override { return history_.unsaved(); }
  [[nodiscard]] Origin& origin() override { return origin_; }
  [[nodiscard]] std::string name(const Language& language) const override {
    return course()->title.in(language);
  }
  [[nodiscard]] Path proposedFile(const Language& language) const override;
  [[nodiscard]] std::vector<Path> inputs() const override;
  [[nodiscard]] WorkVersion version(bool downloaded) override;
  [[nodiscard]] Reader reader() override;
  [[nodiscard]] UndoSteps& steps() override { return history_; }
  void endGesture() override {
    if (lastSource_ != kViewSource) history_.endGesture();
  }
  void showPresent() override;

 private:
  /// Compares by value, but by pointer first.
  struct SharedCourse {
    std::shared_ptr<const Course> course{};

    bool operator==(const SharedCourse& other) const {
      return course == other.course || (course && other.course && *course == *other.course);
    }
  };

  Assets& assets_;
  Watcher watcher_;
  Origin origin_;
  History<SharedCourse> history_{{}};
  std::shared_ptr<const Course> shown_;  ///< As it was before the last undo or redo.
  std::string lastSource_;
};

}  // namespace ballrig
