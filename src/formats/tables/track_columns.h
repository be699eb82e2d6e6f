#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/tables/delimited.h"
#include "formats/tables/track_file.h"

namespace ballrig {

/// One column of a position track.
struct TrackColumn {
  /// A column index that no table has. As the time column, it means that each row is one frame.
  static constexpr std::size_t kRowNumber = 1U << 30U;

  std::size_t index = 0;
  std::string name{};
  std::string unit{};  ///< As written, folded to lower case; empty if none is given.

  [[nodiscard]] std::optional<double> timeIn(const Row& row) const {
    return index == kRowNumber ? std::optional(static_cast<double>(row.line)) : cellTime(row.cell(index));
  }
};

/// Which columns of a table hold the time, x and y.
struct TrackColumns {
  std::optional<TrackColumn> time{};
  std::optional<TrackColumn> x{};
  std::optional<TrackColumn> y{};
  std::vector<std::size_t> labels{};  ///< Columns whose names say that they tell objects or runs apart.
  bool severalPairs = false;
  bool hasZ = false;
  bool hasUnknown = false;  ///< Some column is none of these, nor a velocity or the like.
  bool guessed = false;     ///< There is no header, and not just three columns.
  std::size_t count = 0;    ///< The number of columns in the header.
};

/// Finds the columns that `header` names, in English or Spanish. With `blankSeparated`, one name may span
/// several cells.
TrackColumns columnsNamedBy(const Row& header, bool blankSeparated);

/// The columns that `choice` picks from `header`, with the header's units. Empty if a name is not there.
std::optional<TrackColumns> columnsChosen(const Row& header, bool blankSeparated, const ColumnChoice& choice);

/// The header's cells, one for each column.
std::vector<std::string> columnNames(const Row& header, bool blankSeparated);

/// If the row holds the units of the time, x and y columns, stores them in `columns` and returns true.
bool takeUnitsRow(const Row& row, TrackColumns& columns);

/// The size of `unit` in metres or seconds. Empty for an unknown unit, and 1 if `unit` is empty.
/// A number is its own size.
std::optional<double> metresPer(const std::string& unit);
std::optional<double> secondsPer(const std::string& unit);

bool isFramesUnit(const std::string& unit);
bool isPixelUnit(const std::string& unit);

}  // namespace ballrig
