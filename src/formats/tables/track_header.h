#pragma once

#include "formats/tables/track_columns.h"

namespace ballrig {

struct TrackHeader {
  TrackColumns columns;  ///< Has a time and an x.
  std::size_t line = 0;  ///< The samples come after this line.
};

/// Finds the columns among the table's first rows. Throws InputError.
TrackHeader findTrackHeader(std::string_view text, char separator, const ColumnChoice& choice);

/// The start of a table, for the user to choose columns from.
struct TablePreview {
  std::vector<std::string> names{};   ///< One for each column; empty where no header names it.
  std::vector<std::string> owners{};  ///< For a column whose name is repeated, its object's name; else empty.
  std::vector<Row> rows{};            ///< The first few rows of numbers.
};

TablePreview previewOf(std::string_view text, char separator);

}  // namespace ballrig
