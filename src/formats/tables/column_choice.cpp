#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "formats/tables/track_columns.h"
#include "formats/tables/track_file.h"

namespace ballrig {

ColumnChoice parseColumnChoice(std::string_view text) {
  const Row row = RowReader(text, ',').next().value_or(Row());
  if (row.cells.size() < 2 || row.cells.size() > 3 || std::ranges::count(row.cells, "") > 0)
    throw InputError({"error.columns_form", {excerpt(text)}});
  ColumnChoice choice;
  for (const std::string& cell : row.cells) {
    const std::size_t colon = cell.rfind(':');
    const std::string column(trimmed(std::string_view(cell).substr(0, colon)));
    const std::string unit =
        colon == std::string::npos ? "" : lowercase(trimmed(std::string_view(cell).substr(colon + 1)));
    const bool known =
        choice.empty() ? secondsPer(unit) || isFramesUnit(unit) : metresPer(unit) || isPixelUnit(unit);
    // A colon separates the unit, but may also be part of a column's name, as in "Video: X (m)".
    if (!known && (parseNumber(column) || cell.find(' ', colon) == std::string::npos))
      throw InputError(
          {choice.empty() ? "error.columns_time_unit" : "error.columns_length_unit", {excerpt(unit)}});
    choice.push_back(known ? ChosenColumn{column, unit} : ChosenColumn{cell});
  }
  return choice;
}

}  // namespace ballrig
