#pragma once

#include "editor/session/editor.h"
#include "ui/shell/notice.h"

namespace ballrig {

/// Keeps the window responsive during slow tasks. A quick task finishes before the call returns, and may
/// throw. A slow task finishes behind a modal dialog, and its errors go to the Notice.
class ProgressDialog {
 public:
  enum class Cancel { Offered, NotOffered };

  ProgressDialog(Editor& editor, Notice& notice) : editor_(editor), notice_(notice) {}

  /// Runs `work(Progress)` as a task, and then `finish(its result)` on the main thread.
  void after(const Message& what, auto work, auto finish, Cancel cancel = Cancel::Offered) {
    const auto task = std::make_shared<decltype(editor_.tasks().start(work))>(editor_.tasks().start(work));
    await({what, cancel, [task](std::chrono::milliseconds patience) { return task->endsWithin(patience); },
           [task] { return task->share(); }, [task, finish] { finish(task->take()); }});
  }
  /// Runs `action` once the Take is up to date with the Document, or the bake has failed.
  void afterBaking(std::function<void()> action);

  [[nodiscard]] bool pending() const { return wait_.has_value(); }
  /// Returns false if the pending task cannot be cancelled.
  bool cancel();
  void draw(Widgets& widgets);

 private:
  struct Wait {
    Message what;
    Cancel cancel;
    std::function<bool(std::chrono::milliseconds)> doneWithin;
    std::function<double()> share;
    std::function<void()> finish;
  };

  void await(Wait wait);

  Editor& editor_;
  Notice& notice_;
  std::optional<Wait> wait_;  ///< Resetting it cancels its task.
};

}  // namespace ballrig
