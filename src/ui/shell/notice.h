#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/error.h"
#include "editor/session/editor.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// The one message that the window has for the user, in a banner over the stage.
class Notice {
 public:
  Notice(const Editor& editor, const Language& language) : editor_(editor), language_(language) {}

  /// Runs `action`. If it throws an Error, that becomes the notice, and the answer is false.
  bool attempt(const std::function<void()>& action);
  /// Stays until it is dismissed.
  void warn(const Error& error);
  /// Good news, which goes at the next input.
  void inform(const Message& message);
  void dismiss() { text_.clear(); }
  void dismissNews();
  [[nodiscard]] const std::string& text() const { return text_; }

  /// `standing` is a fault of the scene, shown for as long as it lasts when there is nothing newer.
  void draw(Widgets& widgets, const Rect& room, const std::optional<InputError>& standing);

 private:
  /// A key of the open scene goes by the inspector's name for it. One in a file is named as the file has it.
  [[nodiscard]] std::string describe(const Error& error) const;

  const Editor& editor_;
  const Language& language_;
  std::string text_;
  bool isFault_ = false;
  int scene_ = 0;  ///< The one that it is about, as Editor::scenesOpened() counts.
};

}  // namespace ballrig
