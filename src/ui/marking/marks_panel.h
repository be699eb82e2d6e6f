#pragma once

#include <optional>
#include <string>

#include "editor/work/marking_work.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The table of a class's marks, in place of the inspector.
class MarksPanel {
 public:
  MarksPanel(const ShellContext& context, MarkingWork& work) : context_(context), work_(work) {}

  void draw(const Panel& panel, const Rect& rect);

  /// Empty once another scene has been opened.
  [[nodiscard]] std::optional<std::size_t> selected() const;
  /// Selects a row, and opens nothing.
  void show(std::optional<std::size_t> row);
  /// Opens the selected row again, once the marks are in.
  void reopen() { reopened_ = selected(); }
  /// If the scene on show is not the selected student's, the id of a text that says why.
  [[nodiscard]] std::string whyNoBall() const;

 private:
  [[nodiscard]] const Mark& markAt(std::size_t row) const { return *work_.marking().marks.at(row); }
  void drawHeader(const Panel& panel);
  void drawRow(const Panel& panel, std::size_t row);
  void drawTable(const Panel& panel, double heightPx);
  void drawSelected(const Panel& panel, std::size_t row);
  void drawCorrections(const Panel& panel, std::size_t row);
  void select(std::size_t row);
  void saveReport(const std::string& extension) const;

  ShellContext context_;
  MarkingWork& work_;
  std::optional<std::size_t> selected_;
  int sceneAtSelection_ = 0;             ///< Editor::scenesOpened().
  std::optional<std::size_t> reopened_;  ///< The row to open once its new mark is in.
  bool scrolls_ = false;
  bool offeredOnlyRow_ = false;
};

}  // namespace ballrig
