#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "base/error.h"
#include "base/strings.h"
#include "formats/tables/track_file.h"
#include "formats/tables/track_table.h"

namespace ballrig {

namespace {

std::vector<Row> topRows(std::string_view text, char separator) {
  constexpr std::size_t kMostTitleRows = 200;
  std::vector<Row> rows;
  RowReader reader(text, separator);
  for (auto row = reader.next(); row && rows.size() < kMostTitleRows; row = reader.next())
    rows.push_back(std::move(*row));
  return rows;
}

bool startsWithNumbers(const Row& row, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    if (!cellTime(row.cell(i))) return false;
  }
  return true;
}

bool holdsSample(const Row& row, const TrackColumns& columns) {
  return columns.time.value().timeIn(row) && cellNumber(row.cell(columns.x.value().index));
}

/// The index of the first data row. A title row may hold numbers too, but fewer than a data row.
std::size_t firstOfData(std::span<const Row> rows) {
  if (rows.empty()) return 0;
  const auto usual = std::max<std::ptrdiff_t>(numbersIn(rows.back()), 2);
  const auto isData = [&](const Row& row) {
    return numbersIn(row) >= usual || (numbersIn(row) >= 2 && startsWithNumbers(row, 1));
  };
  return static_cast<std::size_t>(std::ranges::find_if(rows, isData) - rows.begin());
}

/// The nearest row above the data, skipping rows that are samples with missing values.
Row namesAbove(std::span<const Row> rows, std::size_t data) {
  while (data > 0 && std::ranges::any_of(rows[data - 1].cells, [](const std::string& cell) {
           return !cell.empty() && isLostCell(cell);
         }))
    --data;
  return data > 0 ? rows[data - 1] : Row();
}

/// For each column whose name is repeated, the object it belongs to, taken from a row above the header.
std::vector<std::string> ownersOf(const std::vector<std::string>& names, std::span<const Row> above) {
  std::map<std::string_view, int> uses;
  for (const std::string& name : names) ++uses[name];
  for (const Row& row : above) {
    std::vector<std::string> owners(names.size());
    std::set<std::pair<std::string_view, std::string_view>> distinct;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (uses[names[i]] > 1 && !names[i].empty()) owners[i] = row.cell(i);
      distinct.emplace(owners[i], names[i]);
    }
    if (distinct.size() > uses.size()) return owners;
  }
  return std::vector<std::string>(names.size());
}

/// The last row above the data that names the columns, since a title may mention them too.
std::optional<TrackHeader> namedHeader(std::span<const Row> rows, char separator) {
  std::optional<TrackHeader> header;
  for (const Row& row : rows) {
    const TrackColumns columns = columnsNamedBy(row, separator == ' ');
    const bool alongX = !columns.hasZ && !(header && header->columns.y);
    if (columns.time && columns.x && (columns.y || alongX)) header = {columns, row.line};
    if (startsWithNumbers(row, 3) || (header && cellNumber(row.cell(header->columns.x.value().index)))) break;
  }
  return header;
}

UnclearColumns unknownColumns(const Row& header) {
  return UnclearColumns({"error.track_columns", {excerpt(listed(header.cells))}}, {.line = header.line});
}

TrackHeader ownHeader(std::string_view text, char separator) {
  const std::vector<Row> rows = topRows(text, separator);
  const std::size_t data = firstOfData(rows);
  const auto own = namedHeader(rows, separator);
  if (own && (own->columns.y || data == rows.size() || own->columns.count >= rows[data].cells.size()))
    return *own;
  if (data == rows.size()) throw NoSamples({"error.track_empty"});
  // A header written as a comment may use a different separator from the numbers below it.
  for (const char other : {'\t', ';', ',', ' '}) {
    const auto header = other == separator ? std::nullopt : namedHeader(topRows(text, other), other);
    if (header && header->line < rows[data].line && header->columns.count == rows[data].cells.size())
      return *header;
  }

  for (const Row& row : std::span(rows).first(data)) {
    // Refuse a header whose names are not recognised, instead of guessing that the first three columns are t,
    // x, y.
    const TrackColumns named = columnsNamedBy(row, separator == ' ');
    const bool headsTheTable = &row + 1 == &rows[data] && separator != ' ' && !startsWithNumbers(row, 1) &&
                               row.cells.size() >= rows[data].cells.size();
    if ((named.x && named.y) || (named.time && named.count == rows[data].cells.size()) || headsTheTable)
      throw unknownColumns(row);
  }
  const auto first = std::ranges::find_if(rows, [](const Row& row) { return startsWithNumbers(row, 1); });
  if (first == rows.end()) throw unknownColumns(rows[data]);
  const std::size_t count = std::ranges::max(std::span(rows).subspan(data), {}, [](const Row& row) {
                              return row.cells.size();
                            }).cells.size();
  return {{.time = TrackColumn{0, "1"},
           .x = TrackColumn{1, "2"},
           .y = count > 2 ? std::optional(TrackColumn{2, "3"}) : std::nullopt,
           .guessed = count != 3,
           .count = std::max(rows[data].cells.size(), std::min<std::size_t>(count, 3))},
          first->line - 1};
}

/// Returns `columns` with the units in `row`, if it is clearly a row of units. A header such as "PX, PY"
/// looks like one, so an unknown length unit passes only beside known units of length and time.
std::optional<TrackColumns> withKnownUnits(const Row& row, TrackColumns columns) {
  const auto isLength = [](const std::optional<TrackColumn>& column) {
    return !column || metresPer(column->unit) || isPixelUnit(column->unit);
  };
  const std::string headerTimeUnit = columns.time.value().unit;
  if (!takeUnitsRow(row, columns)) return std::nullopt;
  const std::string& timeUnit = columns.time.value().unit;
  const bool timed = columns.y && timeUnit != headerTimeUnit && secondsPer(timeUnit);
  const bool x = isLength(columns.x);
  const bool y = isLength(columns.y);
  return (x && y) || (timed && (x || y)) ? std::optional(columns) : std::nullopt;
}

TrackHeader chosenHeader(std::span<const Row> rows, char separator, const ColumnChoice& choice) {
  const std::size_t data = firstOfData(rows);
  if (data == rows.size()) throw NoSamples({"error.track_empty"});
  std::optional<TrackHeader> header;
  for (const Row& row : rows) {
    // A row with only a time is already data: a sample in which tracking was lost.
    if (header && row.line >= rows[data].line && header->columns.time.value().timeIn(row)) return *header;
    if (const auto withUnits = header ? withKnownUnits(row, header->columns) : std::nullopt) {
      header = {*withUnits, row.line};
    } else if (const auto columns = columnsChosen(row, separator == ' ', choice);
               columns && !(header && startsWithNumbers(row, 1))) {
      if (row.line >= rows[data].line && holdsSample(row, *columns)) return {*columns, row.line - 1};
      header = {*columns, row.line};
    }
  }
  throw InputError({header ? "error.columns_no_numbers" : "error.columns_name",
                    {excerpt(listed(namesAbove(rows, data).cells))}},
                   {.key = "--columns"});
}

}  // namespace

TrackHeader findTrackHeader(std::string_view text, char separator, const ColumnChoice& choice) {
  if (choice.empty()) return ownHeader(text, separator);
  const std::vector<Row> rows = topRows(text, separator);
  TrackHeader header = chosenHeader(rows, separator, choice);
  TrackColumns& columns = header.columns;
  const std::array slots{&columns.time, &columns.x, &columns.y};
  for (std::size_t i = 0; i < choice.size(); ++i) {
    TrackColumn& column = slots.at(i)->value();
    if (column.index != TrackColumn::kRowNumber &&
        std::ranges::none_of(rows, [&](const Row& row) { return column.index < row.cells.size(); }))
      throw InputError({"error.columns_number", {column.index + 1, rows.back().cells.size()}},
                       {.key = "--columns"});
    if (!choice[i].unit.empty()) column.unit = isPixelUnit(choice[i].unit) ? "1" : choice[i].unit;
  }
  // The row taken as the header may be a short title, so take the column count from the data too.
  columns.count = std::max(columns.count, rows.back().cells.size());
  return header;
}

TablePreview previewOf(std::string_view text, char separator) {
  constexpr std::size_t kRowsShown = 5;
  const std::vector<Row> rows = topRows(text, separator);
  const std::size_t data = firstOfData(rows);
  TablePreview preview;
  if (data == rows.size()) return preview;
  preview.names = columnNames(namesAbove(rows, data), separator == ' ');
  std::size_t count = 0;
  for (const Row& row : std::span(rows).subspan(data, std::min(kRowsShown, rows.size() - data))) {
    preview.rows.push_back(row);
    count = std::max(count, row.cells.size());
  }
  preview.names.resize(count);
  preview.owners = ownersOf(preview.names, std::span(rows).first(data));
  return preview;
}

}  // namespace ballrig
