#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/tasks/task_runner.h"
#include "editor/work/autosave_slot.h"

namespace ballrig {

/// Keeps a copy of every Work that a crash would lose, and finds the copies that earlier runs have left.
class Autosave {
 public:
  /// A page's files are gone after a reload, so there even saved work needs a copy.
  enum class Keeps { UnsavedWork, AllWork };
  /// Opens what load() has read, and returns the slot's bookmark.
  using Opener = std::function<std::string()>;

  /// If `stateFolder` is empty, nothing is kept. The works must outlive this.
  Autosave(Assets& assets, TaskRunner& tasks, Path stateFolder, std::vector<Work*> works, Keeps keeps);
  /// Waits, because the slot must stay locked until a write has ended.
  ~Autosave() { writing_.wait(); }

  /// Call between gestures. Starts writing whatever has changed, and removes the copies that are not needed.
  /// `bookmark` may be empty, to leave the last one. A failed write is tried again until it works, and throws
  /// Error only the first time.
  void update(const Language& language, const std::function<std::string()>& bookmark, double clockS);
  /// When update() next has something to do, even if no work changes.
  [[nodiscard]] std::optional<double> nextUpdateInS(double clockS) const;
  /// Like update(), but returns only once all is written. Throws Error at every failure.
  void flush(const Language& language, const std::function<std::string()>& bookmark);
  /// Deletes this run's copies, once the user has saved or discarded the changes.
  void forget();

  /// Those that hold unsaved work, newest first.
  [[nodiscard]] const std::vector<AutosaveSlot>& abandoned() const { return abandoned_; }
  /// Puts the slot of that name first among them, to be recovered with its saved work too. Returns whether
  /// there is one.
  bool offerFirst(const std::string& name);
  /// The works that recovering the first one would replace.
  [[nodiscard]] std::vector<Work*> worksInFirst() const;
  /// The result reads the first one, on any thread. It throws an InputError that says the files are kept.
  [[nodiscard]] std::function<Opener(const Progress&)> load() const;
  /// Stops offering the first one. Unless `remove`, it is offered again at the next start.
  void dismissFirst(bool remove);
  /// Removes the abandoned slots that hold no unsaved work, and that offerFirst() has not asked for.
  void sweep();

 private:
  struct Copy {
    WorkNote note;
    WorkVersion version;
  };

  void startWriting(const Language& language, const std::function<std::string()>& bookmark);
  void collect();

  FileSystem& files_;
  TaskRunner& tasks_;
  Path stateFolder_;
  std::vector<Work*> works_;
  Keeps keeps_;
  std::vector<AutosaveSlot> abandoned_;
  std::vector<AutosaveSlot> spent_;  ///< Abandoned, with nothing unsaved.
  bool firstIsWhole_ = false;
  std::optional<AutosaveSlot> slot_;
  std::map<std::string, Copy> written_;  ///< By kind.
  std::vector<std::string> unneeded_;    ///< The kinds that had no copy after the last write.
  std::string bookmark_;
  std::optional<double> retryAtS_;  ///< Set from a failed write until one works.
  Task<> writing_;
};

}  // namespace ballrig
