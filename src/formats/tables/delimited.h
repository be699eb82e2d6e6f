#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ballrig {

/// One row of a table, with its cells unquoted and trimmed.
struct Row {
  std::size_t line = 0;  ///< The line that the row starts on, from 1.
  std::vector<std::string> cells{};

  /// Empty past the row's end.
  [[nodiscard]] std::string_view cell(std::size_t index) const {
    return index < cells.size() ? std::string_view(cells[index]) : "";
  }
};

/// Reads a table as spreadsheets write them. A separator of ' ' stands for any run of spaces and tabs.
class RowReader {
 public:
  RowReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

  /// The next row that is not empty.
  std::optional<Row> next();

  /// A cell, and the part of the text that it was read from.
  struct PlacedCell {
    std::string text;
    std::string_view written;
  };
  /// Every cell of the next line, for a table that is changed in place. Empty at the end.
  std::vector<PlacedCell> nextPlaced();

 private:
  std::string readCell();
  bool readQuoted(std::string& cell);
  [[nodiscard]] bool endsCell(char c) const;
  void skipPadding();
  /// Skips one cell separator or line break.
  void skipSeparator();

  std::string_view text_;
  char separator_;
  std::size_t line_ = 1;
};

/// A cell's number, with a decimal point or a decimal comma.
std::optional<double> cellNumber(std::string_view cell);

/// Whether the cell is empty, or says that its value is missing.
bool isLostCell(std::string_view cell);

/// The seconds in a clock time: 1:20.5, 0:01:20 or, with a fraction after a third colon, 0:01:20:50.
std::optional<double> cellClockS(std::string_view cell);

/// A number or a clock time.
inline std::optional<double> cellTime(std::string_view cell) {
  return cell.find(':') == std::string_view::npos ? cellNumber(cell) : cellClockS(cell);
}

/// How many cells are numbers or clock times.
std::ptrdiff_t numbersIn(const Row& row);

/// The separator named by a `sep=` line, or else the one that splits the text into rows of numbers.
char separatorOf(std::string_view text);

/// The names are the program's own, so none needs quoting.
void writeCsvHeader(std::ostream& out, std::span<const std::string> names);

/// Writes 15 significant digits and a decimal point, whatever the locale.
void writeCsvRow(std::ostream& out, std::span<const double> values);

/// A row with a cell from csvText() between its numbers.
void writeCsvRow(std::ostream& out, std::span<const double> before, std::string_view cell,
                 std::span<const double> after);

/// Escapes a user's text as one cell. An apostrophe is put before text that would run as a formula.
std::string csvText(std::string_view text);

}  // namespace ballrig
