#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/error.h"
#include "editor/session/editor.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// The window's current message for the user, shown in a banner over the viewport.
class Notice {
 public:
  Notice(const Editor& editor, const Language& language) : editor_(editor), language_(language) {}

  /// Runs `action`. If it throws, shows the error and returns false.
  bool attempt(const std::function<void()>& action);
  /// Shows an error until it is dismissed.
  void warn(const Error& error);
  /// Shows a confirmation until the next click or key press.
  void inform(const Message& message);
  void dismiss() { text_.clear(); }
  void dismissInfo();
  [[nodiscard]] const std::string& text() const { return text_; }

  /// `standing` is an error in the scene. It is shown while it lasts, unless there is a newer message.
  void draw(Widgets& widgets, const Rect& room, const std::optional<InputError>& standing);

 private:
  /// Names a parameter of the open scene by its inspector label, and a parameter in a file by its key.
  [[nodiscard]] std::string describe(const Error& error) const;

  const Editor& editor_;
  const Language& language_;
  std::string text_;
  bool isFault_ = false;
  int scene_ = 0;  ///< Editor::scenesOpened() when the message was set.
};

}  // namespace ballrig
