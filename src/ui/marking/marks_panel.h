#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/marking/marks_list.h"

namespace ballrig {

/// The table of a class's marks, in place of the inspector. A `row` is a Submission::row.
class MarksPanel {
 public:
  MarksPanel(const ShellContext& context, MarkingWork& work) : context_(context), work_(work) {}

  void draw(const Panel& panel, const Rect& rect);

  /// Empty once another scene has been opened.
  [[nodiscard]] std::optional<std::size_t> selected() const;
  /// Selects a row, and opens nothing.
  void show(std::optional<std::size_t> row);
  void scrollToSelected() { list_.scrollToSelected(); }
  /// Opens the selected row again, once the marks are in.
  void reopen() { reopened_ = selected(); }
  /// Opens the row after the selected one, or the one before it. With none selected, it opens the first.
  void step(bool forwards);
  /// Gives the keyboard to the selected student's grade.
  void typeGrade() { typesGrade_ = true; }
  /// If the scene on show is not the selected student's, the id of a text that says why.
  [[nodiscard]] std::string whyNoBall() const;

 private:
  [[nodiscard]] std::optional<std::size_t> rowBeside(bool forwards);
  void drawButtons(const Panel& panel);
  void drawHeader(const Panel& panel);
  void drawSelected(const Panel& panel, std::size_t row);
  /// Puts the row's scene in the editor, and selects the row.
  void showOpened(std::size_t row, const Source& source);
  /// Opens the script or the expressions of a row that has no ball, so that the script editor can show them.
  void loadUnfinished(const std::shared_ptr<const Mark>& mark);
  void select(std::size_t row);

  ShellContext context_;
  MarkingWork& work_;
  MarksList list_{work_};
  std::optional<std::size_t> selected_;
  int sceneAtSelection_ = 0;             ///< Editor::scenesOpened().
  std::optional<std::size_t> reopened_;  ///< The row to open once its new mark is in.
  std::optional<std::size_t> scrolledTo_;
  bool offeredOnlyRow_ = false;
  bool typesGrade_ = false;
};

}  // namespace ballrig
