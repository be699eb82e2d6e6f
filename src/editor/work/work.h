#pragma once

#include <functional>
#include <string>
#include <vector>

#include "document/history.h"
#include "lessons/source.h"

namespace ballrig {

/// A Work as it stood at one moment. `check` and `format` may run on any thread, and the others on the main
/// one.
struct WorkVersion {
  /// Throws InputError if a file of this version would not open again.
  std::function<void(const Progress&)> check;
  std::function<std::string(const SceneFolder&)> format;
  std::function<bool()> isPresent;
  std::function<void()> markSaved;
};

/// The text of a Work, from the autosave.
struct KeptText {
  std::string text;
  Path folder;  ///< Where its relative paths start.
};

/// Anything that a user makes: a scene, a class, answers to a class's exercises, a marking. Undo, the unsaved
/// mark, Save, the autosave, the question before dropping it and the check against a changed file are each
/// written once, against this class.
class Work {
 public:
  /// Runs on any thread, and throws InputError. What it returns then opens the work, on the main thread.
  using Reader =
      std::function<std::function<void(const Origin&, bool unsaved)>(const KeptText&, const Progress&)>;

  /// `kind` names its file in the autosave, and its texts `unsaved.KIND` and `chooser.save_KIND`.
  explicit Work(std::string kind) : kind_(std::move(kind)) {}
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  virtual ~Work() = default;

  /// Another Work that is dropped whenever this one is.
  Work* dependent = nullptr;

  [[nodiscard]] const std::string& kind() const { return kind_; }
  [[nodiscard]] virtual bool isOpen() const = 0;
  /// False if it is not open.
  [[nodiscard]] virtual bool unsaved() const = 0;
  [[nodiscard]] virtual Origin& origin() = 0;
  /// The files that it reads or was made from, which nothing may replace.
  [[nodiscard]] virtual std::vector<Path> inputs() const = 0;

  // These need it to be open.
  [[nodiscard]] virtual std::string name(const Language& language) const = 0;
  /// Where to propose saving it, if it has no file of its own.
  [[nodiscard]] virtual Path proposedFile(const Language& language) const = 0;

  /// If `downloaded`, the file will land in another folder than its inputs.
  [[nodiscard]] virtual WorkVersion version(bool downloaded) = 0;

  [[nodiscard]] virtual Reader reader() = 0;
  [[nodiscard]] virtual UndoSteps& steps() = 0;
  /// Whether a trail that is kept goes into it.
  [[nodiscard]] virtual bool holdsScenes() const { return true; }
  /// Call whenever no control is in use.
  virtual void endGesture() { steps().endGesture(); }
  /// Call after an undo or a redo.
  virtual void showPresent() {}

 private:
  std::string kind_;
};

}  // namespace ballrig
