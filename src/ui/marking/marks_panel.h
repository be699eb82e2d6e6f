#pragma once

#include "editor/jobs/class_marks.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The table of a class's marks, in place of the inspector.
class MarksPanel {
 public:
  explicit MarksPanel(ClassMarks& marks) : marks_(marks) {}

  void draw(const Panel& panel, const Rect& rect);
  /// The selected file has no ball, so the open scene is someone else's.
  [[nodiscard]] bool lacksBall() const {
    return selected_ < marks_.marks().size() && selected_ && !marks_.marks()[*selected_].measures;
  }

 private:
  void drawHeader(const Panel& panel);
  void drawRow(const Panel& panel, std::size_t row);
  void drawTable(const Panel& panel, double heightPx);
  void drawSelected(const Panel& panel, std::size_t row);
  void drawCorrections(const Panel& panel, std::size_t row);
  void select(const Panel& panel, std::size_t row);
  void save(const Panel& panel, const std::string& extension);

  ClassMarks& marks_;
  std::optional<std::size_t> selected_;
  bool reopens_ = false;  ///< The selected row is opened once its new mark is in.
  bool scrolls_ = false;
};

/// In a browser the folder arrives as a drop, and `use` is not called.
void chooseFolderToMark(FileDialogs& files, std::function<void(const Path&)> use);

}  // namespace ballrig
