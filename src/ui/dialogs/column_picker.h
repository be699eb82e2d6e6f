#pragma once

#include <array>
#include <functional>

#include "base/error.h"
#include "formats/tables/track_file.h"
#include "formats/tables/track_table.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

/// A dialog that shows the start of a table and its path, while the user picks the columns, units and frame
/// rate.
class ColumnPicker {
 public:
  using Use = std::function<void(const ColumnChoice&, double fps)>;

  /// `text` is the table, decoded. It starts from `choice`, or if that is empty from its own best reading.
  ColumnPicker(std::string title, std::string text, const ColumnChoice& choice, double fps, Use use);

  /// Returns false once the dialog has closed.
  bool draw(Widgets& widgets);

 private:
  struct Pick {
    std::optional<std::size_t> column;  ///< None makes the time the row's number, or y 0.
    std::string unit = "own";
  };

  [[nodiscard]] ColumnChoice choice() const;
  [[nodiscard]] std::string columnLabel(std::size_t column) const;
  void read();
  void drawTable(Widgets& widgets) const;
  bool drawPick(Widgets& widgets, std::size_t role);
  /// Returns whether `value` was changed. It must be positive.
  bool drawNumber(Widgets& widgets, const std::string& name, double& value);
  void drawPath(Widgets& widgets) const;

  std::string title_;
  std::string text_;  ///< Only the start of a long table.
  TablePreview table_;
  std::array<Pick, 3> picks_;  ///< Time, x and y.
  double fps_;
  double pixelsPerM_ = 1;
  bool yDown_ = false;
  Use use_;
  std::optional<ImportedTrack> track_;
  std::optional<Error> problem_;
};

}  // namespace ballrig
