#pragma once

#include "editor/session/class_editor.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The fields of a class's selected step.
class StepForm {
 public:
  /// The class's title, and the language that is being written.
  void drawTitle(const Panel& panel, ClassEditor& editor);
  /// The room to leave for draw() and a row of buttons. With no step selected, that of the plainest step.
  [[nodiscard]] static float heightPx(const Widgets& widgets, const ClassEditor& editor);
  /// A step must be selected.
  void draw(const Panel& panel, ClassEditor& editor);

 private:
  /// A field for one language of `wording`. Returns the whole Wording if it was typed in.
  std::optional<Wording> field(Widgets& widgets, const std::string& name, const Wording& wording,
                               float widthPx, const std::string& hint = {}) const;
  [[nodiscard]] const Language& languageWritten(const Widgets& widgets) const;
  [[nodiscard]] Wording withText(const Widgets& widgets, Wording wording, const std::string& text) const;
  void drawCaption(const Panel& panel, ClassEditor& editor, const ClassStep& step);
  void drawNumberList(const Panel& panel, ClassEditor& editor, const ClassStep& step);
  void drawChoices(const Panel& panel, ClassEditor& editor, const ClassStep& step) const;

  std::optional<Language> other_;          ///< Set while writing in another language than the window's.
  std::size_t caret_ = std::string::npos;  ///< In the caption, in bytes.
  std::size_t caretStep_ = 0;
  bool resumesTyping_ = false;  ///< The caption is to take the keyboard again, at `caret_`.
};

}  // namespace ballrig
