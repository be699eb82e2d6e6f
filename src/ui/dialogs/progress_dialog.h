#pragma once

#include <list>

#include "editor/jobs/background_job.h"
#include "editor/session/editor.h"
#include "ui/shell/notice.h"

namespace ballrig {

/// Keeps the window live through whatever may be slow. What is quick is finished before the call returns, and
/// may throw; the rest is finished from a dialog, and its errors go to the notice.
class ProgressDialog {
 public:
  enum class Cancel { Offered, NotOffered };

  ProgressDialog(Editor& editor, Notice& notice) : editor_(editor), notice_(notice) {}

  /// Runs `work(stop_token)` on another thread, and then `finish(its result)` on this one.
  void after(const Message& what, auto work, auto finish, Cancel cancel = Cancel::Offered) {
    start(what, cancel, [work, finish](const std::stop_token& stop) -> BackgroundJob::LastStep {
      return [finish, result = work(stop)] { finish(result); };
    });
  }
  /// Once the Take is that of the Document, or the bake has failed.
  void afterBaking(std::function<void()> action);

  [[nodiscard]] bool pending() const { return wait_.has_value(); }
  /// Returns false if what is pending cannot be cancelled.
  bool cancel();
  void draw(Widgets& widgets);

 private:
  struct Wait {
    Message what;
    Cancel cancel;
    std::function<bool(std::chrono::milliseconds)> doneWithin;
    std::function<void()> finish;
  };

  void start(Message what, Cancel cancel,
             std::function<BackgroundJob::LastStep(const std::stop_token&)> work);
  void await(Wait wait);
  void abandon();

  Editor& editor_;
  Notice& notice_;
  std::optional<Wait> wait_;
  /// A cancelled one stays until it has ended, since destroying it sooner would hold up the window.
  std::list<std::shared_ptr<BackgroundJob>> jobs_;
};

}  // namespace ballrig
