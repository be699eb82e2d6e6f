#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "document/document.h"

namespace ballrig {

/// The present Document, with undo and redo. All the changes of one gesture make one step.
class History {
 public:
  explicit History(const Document& opened) : present_(opened), saved_(opened) {}

  [[nodiscard]] const Document& present() const { return present_; }

  /// Starts a gesture, or continues the open one.
  void change(Document next);
  /// A gesture with no net change adds no undo step, and keeps the redo steps.
  void endGesture();
  void cancelGesture();

  [[nodiscard]] bool canUndo() const { return !past_.empty() || gestureChanged(); }
  [[nodiscard]] bool canRedo() const { return !future_.empty() && !gestureChanged(); }
  void undo();
  void redo();

  void markSaved(const Document& saved) { saved_ = saved; }
  void markUnsaved() { saved_.reset(); }
  [[nodiscard]] bool unsaved() const { return present_ != saved_; }

 private:
  [[nodiscard]] bool gestureChanged() const { return beforeGesture_ && *beforeGesture_ != present_; }

  std::deque<Document> past_;
  Document present_;
  std::vector<Document> future_;
  std::optional<Document> beforeGesture_;
  std::optional<Document> saved_;
};

}  // namespace ballrig
