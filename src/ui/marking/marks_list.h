#pragma once

#include "editor/work/marking_work.h"
#include "ui/shell/panel.h"

namespace ballrig {

Colour colourOf(Verdict verdict);

/// The table's rows, with those that need a look first. A row keeps its place while the teacher works on it.
class MarksList {
 public:
  explicit MarksList(const MarkingWork& work) : work_(work) {}

  /// Each is a Submission::row.
  [[nodiscard]] const std::vector<std::size_t>& order();
  /// Room for every row, and for a few lines about the files that were not marked.
  [[nodiscard]] double wholeHeightPx(const Widgets& widgets);
  /// Returns the row that was clicked.
  std::optional<std::size_t> draw(Widgets& widgets, double heightPx, std::optional<std::size_t> selected);
  void scrollToSelected() { scrolls_ = true; }

 private:
  const MarkingWork& work_;
  std::vector<std::size_t> order_;
  std::optional<std::size_t> sortedAt_;  ///< MarkingWork::arrivals().
  bool scrolls_ = false;
};

/// Where Submission::row `row` is in Gradebook::rows(), if anywhere.
std::optional<std::size_t> indexOfRow(const Gradebook& book, std::size_t row);

}  // namespace ballrig
