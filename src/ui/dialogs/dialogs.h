#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/session/editor.h"

namespace ballrig {

struct Panel;

/// A dialog with a line of text and a button for each answer.
struct Question {
  struct Answer {
    std::string id;  ///< The button's text.
    std::function<void()> run{};
  };

  std::string title;  ///< A text id.
  Message text;
  /// Enter gives the first, which must never lose work. Esc gives the one with no `run`.
  std::vector<Answer> answers;
  /// If set, it may give an answer for the user, by its index.
  std::function<std::optional<std::size_t>()> settled{};
};

/// The window's modal dialogs, as one stack. Only the top one shows, and any may open another as it closes.
class Dialogs {
 public:
  /// Draws a dialog for one frame. Returns false once it has closed.
  using Draw = std::function<bool(const Panel&)>;
  enum class Cancel { Offered, NotOffered };

  explicit Dialogs(Editor& editor) : editor_(editor) {}

  void show(Draw draw) { stack_.push_back(std::make_shared<Dialog>(Dialog{std::move(draw)})); }
  void ask(Question question);
  /// Runs `work(Progress)` as a task, and then `finish(its result)` on the main thread. A quick task finishes
  /// before this returns, and may throw. A slow one finishes behind a dialog, and its errors go to the
  /// Notice.
  void after(const Message& what, auto work, auto finish, Cancel cancel = Cancel::Offered) {
    const auto task = std::make_shared<decltype(editor_.tasks().start(work))>(editor_.tasks().start(work));
    await({what, cancel, [task](std::chrono::milliseconds patience) { return task->endsWithin(patience); },
           [task] { return task->fraction(); }, [task, finish] { finish(task->take()); }});
  }
  /// Runs `action` once the Take is up to date with the Document, or the bake has failed.
  void afterBaking(std::function<void()> action);
  /// Runs `action` at the end of the first frame that has no dialog.
  void whenClear(std::function<void()> action) { queued_.push_back(std::move(action)); }

  [[nodiscard]] bool empty() const { return stack_.empty(); }
  /// Whether a task or a queued action needs more frames.
  [[nodiscard]] bool busy() const { return empty() ? !queued_.empty() : stack_.back()->waits.has_value(); }
  /// Returns false, and closes none, if one waits for a task that cannot be cancelled.
  bool cancelAll();
  void draw(const Panel& panel);

 private:
  struct Wait {
    Message what;
    Cancel cancel;
    std::function<bool(std::chrono::milliseconds)> doneWithin;
    std::function<double()> fraction;
    std::function<void()> finish;
  };
  struct Dialog {
    Draw draw;
    std::optional<Cancel> waits{};
  };

  void await(const Wait& wait);
  static bool drawWait(const Panel& panel, const Wait& wait);
  void closeStalePopup();

  Editor& editor_;
  std::vector<std::shared_ptr<Dialog>> stack_;  ///< Dropping one that waits cancels its task.
  std::optional<std::weak_ptr<Dialog>> drawn_;  ///< The one that ImGui has a popup open for.
  std::deque<std::function<void()>> queued_;
};

}  // namespace ballrig
