#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/tasks/task_runner.h"
#include "editor/work/work.h"
#include "marking/marking_file.h"

namespace ballrig {

/// A teacher's marking. What the teacher makes is the corrections: each row's mark follows from its file and
/// its correction, and is worked out in the background.
class MarkingWork final : public Work {
 public:
  /// Whether a file has the same path each time that it is given. In a page it does not.
  enum class Paths { Lasting, NewEachTime };

  MarkingWork(Assets& assets, TaskRunner& tasks, Paths paths)
      : Work("marking"), assets_(assets), tasks_(tasks), paths_(paths) {}

  /// Replaces all that is here. An empty Marking closes it.
  void open(Marking marking, const Origin& origin);
  /// Marks afresh each row whose file is there, and has changed.
  void markChangedFiles();
  /// Adds files and folders. A file that has a row already is marked again, with its correction. `refused`
  /// says, by path, why a file's bytes are missing.
  void add(std::vector<Path> paths, std::map<std::string, Message> refused = {});
  /// Marks a row's file again with another ball or radius, as one undo step. Throws InputError if it is gone.
  void correct(std::size_t row, const BallChoice& ball);
  /// Call each frame. Throws InputError if what was added holds nothing to mark.
  void update();

  [[nodiscard]] const Marking& marking() const { return marking_; }
  [[nodiscard]] std::size_t waiting() const { return waiting_.size() + started_.size(); }
  [[nodiscard]] bool busy() const { return !gathering_.empty() || waiting() > 0; }
  /// The row that an undo or a redo has altered, once.
  std::optional<std::size_t> takeAlteredRow() { return std::exchange(alteredRow_, std::nullopt); }

  [[nodiscard]] bool isOpen() const override { return !marking_.marks.empty() || busy(); }
  [[nodiscard]] bool unsaved() const override {
    return corrections_.unsaved() || (saved_ && marking_ != *saved_);
  }
  [[nodiscard]] Origin& origin() override { return origin_; }
  [[nodiscard]] std::string name(const Language& language) const override;
  [[nodiscard]] Path proposedFile(const Language& language) const override;
  /// Those of the markings that were open before are students' files too.
  [[nodiscard]] std::vector<Path> inputs() const override;
  [[nodiscard]] WorkVersion version(bool downloaded) override;
  [[nodiscard]] Reader reader() override;
  [[nodiscard]] UndoSteps& steps() override { return corrections_; }
  [[nodiscard]] bool holdsScenes() const override { return false; }
  void showPresent() override { alteredRow_ = queueOutdatedRows(); }

 private:
  using Corrections = std::map<std::size_t, BallChoice>;  ///< By row. Rows are never moved or removed.

  static Corrections correctionsIn(const Marking& marking);
  [[nodiscard]] BallChoice correctionOf(std::size_t row) const;
  [[nodiscard]] std::optional<std::size_t> rowOf(const Path& path) const;
  /// Puts first in the queue each row whose mark was made with another correction. Returns one of them.
  std::optional<std::size_t> queueOutdatedRows();
  void putInRow(Mark mark);
  void startMarking();

  Assets& assets_;
  TaskRunner& tasks_;
  Paths paths_;
  Origin origin_;
  Marking marking_;
  std::vector<Path> earlierInputs_;
  std::optional<Marking> saved_;  ///< As it is in its file, if it has one.
  History<Corrections> corrections_{{}};
  std::optional<std::size_t> alteredRow_;
  std::deque<Task<Submissions>> gathering_;
  std::deque<Submission> waiting_;
  std::vector<Submission> started_;  ///< What `batch_` was given. It may return before it has done them all.
  Task<std::vector<Mark>> batch_;
};

/// Whether dropped files are for marking: there is a folder or a rig among them, or more than one script.
bool isForMarking(std::span<const Path> paths, const FileSystem& files);

}  // namespace ballrig
