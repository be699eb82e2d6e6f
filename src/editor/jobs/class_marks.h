#pragma once

#include <deque>
#include <map>

#include "base/tasks/task_runner.h"
#include "marking/marking_file.h"

namespace ballrig {

/// The files that the teacher has given to the window, marked in the background.
class ClassMarks {
 public:
  ClassMarks(Assets& assets, TaskRunner& tasks) : assets_(assets), tasks_(tasks) {}

  /// Adds files and folders. A file that has a row already is marked again. `refused` says, by path, why a
  /// file's bytes are missing.
  void add(std::vector<Path> paths, std::map<std::string, Message> refused = {});
  /// Marks a row's file again, with another ball or radius, before any that are waiting.
  void correct(std::size_t row, const BallChoice& ball);
  void clear();
  /// Call each frame. Throws InputError if what was added holds nothing to mark.
  void update();

  [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }
  [[nodiscard]] const std::vector<PassedOver>& passedOver() const { return unmarked_.passedOver; }
  [[nodiscard]] Marking marking() const;
  [[nodiscard]] std::size_t waiting() const { return waiting_.size() + started_.size(); }
  [[nodiscard]] bool busy() const { return !gathering_.empty() || waiting() > 0; }
  [[nodiscard]] bool empty() const { return marks_.empty() && !busy(); }

 private:
  void collect();

  Assets& assets_;
  TaskRunner& tasks_;
  std::deque<Task<Submissions>> gathering_;
  std::deque<Submission> waiting_;
  std::vector<Submission>
      started_;  ///< What `marking_` was given. It may return before it has done them all.
  Task<std::vector<Mark>> marking_;
  std::vector<Mark> marks_;
  Marking unmarked_;
};

/// Whether dropped files are for marking: there is a folder or a rig among them, or more than one script.
bool isForMarking(std::span<const Path> paths, const FileSystem& files);

}  // namespace ballrig
