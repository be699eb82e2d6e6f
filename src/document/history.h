#pragma once

#include <deque>
#include <optional>
#include <utility>

namespace ballrig {

/// What Undo and Redo need of a History, whatever it holds.
class UndoSteps {
 public:
  virtual ~UndoSteps() = default;

  /// A gesture with no net change adds no undo step, and keeps the redo steps.
  virtual void endGesture() = 0;
  [[nodiscard]] virtual bool canUndo() const = 0;
  [[nodiscard]] virtual bool canRedo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;
};

/// A value that the user edits, with undo, redo and whether it is saved. All the changes of one gesture make
/// one step. `State` must be cheap to copy and to compare.
template <typename State>
class History final : public UndoSteps {
 public:
  explicit History(const State& opened) : present_(opened), saved_(opened) {}

  [[nodiscard]] const State& present() const { return present_; }

  /// Starts a gesture, or continues the open one.
  void change(State next) {
    if (!beforeGesture_) {
      beforeGesture_ = present_;
      ++gesturesBegun_;
    }
    present_ = std::move(next);
  }
  void endGesture() override {
    constexpr std::size_t kMostSteps = 1000;
    if (beforeGesture_ && gestureChanged()) {
      past_.push_back(std::move(*beforeGesture_));
      if (past_.size() > kMostSteps) past_.pop_front();
      future_.clear();
    }
    beforeGesture_.reset();
  }
  void cancelGesture() {
    if (beforeGesture_) present_ = std::move(*beforeGesture_);
    beforeGesture_.reset();
  }
  void changeInOneStep(State next) {
    endGesture();
    change(std::move(next));
    endGesture();
  }

  /// Tells one gesture from the next.
  [[nodiscard]] std::size_t gesturesBegun() const { return gesturesBegun_; }

  [[nodiscard]] bool canUndo() const override { return !past_.empty() || gestureChanged(); }
  [[nodiscard]] bool canRedo() const override { return !future_.empty() && !gestureChanged(); }
  void undo() override { travel(past_, future_); }
  void redo() override { travel(future_, past_); }

  void markSaved(const State& saved) { saved_ = saved; }
  void markUnsaved() { saved_.reset(); }
  [[nodiscard]] bool unsaved() const { return present_ != saved_; }

 private:
  [[nodiscard]] bool gestureChanged() const { return beforeGesture_ && *beforeGesture_ != present_; }
  void travel(std::deque<State>& from, std::deque<State>& to) {
    endGesture();
    if (from.empty()) return;
    to.push_back(std::exchange(present_, std::move(from.back())));
    from.pop_back();
  }

  std::deque<State> past_;
  State present_;
  std::deque<State> future_;
  std::optional<State> beforeGesture_;
  std::optional<State> saved_;
  std::size_t gesturesBegun_ = 0;
};

}  // namespace ballrig
