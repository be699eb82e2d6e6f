#include "formats/tables/delimited.h"

#include <algorithm>
#include <array>

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr std::size_t kRowsSampled = 300;
/// More columns than any spreadsheet has. A row's cells beyond this are dropped.
constexpr std::size_t kMostCells = 20'000;

bool isLineEnd(char c) {
  return c == '\n' || c == '\r';
}

/// How many of the first kRowsSampled rows have at least `numbers` numeric cells.
std::size_t rowsOfNumbers(std::string_view text, char separator, std::ptrdiff_t numbers) {
  RowReader reader(text, separator);
  std::size_t count = 0;
  for (std::size_t i = 0; i < kRowsSampled; ++i) {
    const auto row = reader.next();
    if (!row) break;
    if (numbersIn(*row) >= numbers) ++count;
  }
  return count;
}

}  // namespace

bool RowReader::endsCell(char c) const {
  return c == separator_ || isLineEnd(c) || (separator_ == ' ' && c == '\t');
}

void RowReader::skipPadding() {
  while (text_.starts_with(' ') || (text_.starts_with('\t') && separator_ != '\t')) text_.remove_prefix(1);
}

void RowReader::skipSeparator() {
  text_.remove_prefix(std::min<std::size_t>(text_.starts_with("\r\n") ? 2 : 1, text_.size()));
}

bool RowReader::readQuoted(std::string& cell) {
  if (!text_.starts_with('"')) return false;
  for (std::size_t i = 1; i < text_.size(); ++i) {
    if (text_[i] != '"' || text_.substr(++i).starts_with('"')) {
      cell += text_[i];
      continue;
    }
    // A quote that closes in the middle of a cell is literal text, such as an inch mark.
    const std::size_t after = separator_ == ' ' ? i : text_.find_first_not_of(' ', i);
    if (after < text_.size() && !endsCell(text_[after])) return false;
    line_ += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
    text_.remove_prefix(std::min(after, text_.size()));
    return true;
  }
  return false;
}

std::string RowReader::readCell() {
  skipPadding();
  if (std::string quoted; readQuoted(quoted)) return std::string(trimmed(quoted));
  const auto length = static_cast<std::size_t>(
      std::ranges::find_if(text_, [&](char c) { return endsCell(c); }) - text_.begin());
  const std::string_view cell = text_.substr(0, length);
  text_.remove_prefix(length);
  return std::string(trimmed(cell));
}

std::optional<Row> RowReader::next() {
  while (!text_.empty()) {
    if (isLineEnd(text_.front())) {
      skipSeparator();
      ++line_;
      continue;
    }
    Row row{line_};
    for (bool more = true; more;) {
      std::string cell = readCell();
      if (row.cells.size() < kMostCells) row.cells.push_back(std::move(cell));
      more = !text_.empty() && !isLineEnd(text_.front());
      skipSeparator();
    }
    ++line_;
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) return row;
  }
  return std::nullopt;
}

std::vector<RowReader::PlacedCell> RowReader::nextPlaced() {
  std::vector<PlacedCell> cells;
  for (bool more = !text_.empty(); more;) {
    const std::string_view before = text_;
    std::string text = readCell();
    if (cells.size() < kMostCells)
      cells.push_back({std::move(text), before.substr(0, before.size() - text_.size())});
    more = !text_.empty() && !isLineEnd(text_.front());
    skipSeparator();
  }
  return cells;
}

std::optional<double> cellNumber(std::string_view cell) {
  if (const auto plain = parseNumber(cell)) return plain;
  if (cell.find(' ') != std::string_view::npos) return std::nullopt;
  std::string text(cell);
  for (const std::string_view blank : {"\u00A0", "\u202F"}) {
    for (std::size_t at = 0; (at = text.find(blank)) != std::string::npos;) text.erase(at, blank.size());
  }
  if (constexpr std::string_view kMinus = "\u2212"; text.starts_with(kMinus))
    text.erase(0, kMinus.size() - 1).front() = '-';
  // With a point and a comma, as in 1.234,5, the last is the decimal mark and the other groups thousands.
  const std::size_t last = text.find_last_of(".,");
  const std::size_t first = text.find_first_of(".,");
  if (last != first) {
    if (text[first] == text[last] || (last - first) % 4 != 0) return std::nullopt;
    std::erase(text, static_cast<char>(text[first]));
  }
  if (text.ends_with(',')) return std::nullopt;
  return parseNumberWithComma(std::move(text));
}

bool isLostCell(std::string_view cell) {
  constexpr std::array kWords{"", "nan", "-nan", "na", "none", "null", "#n/a", "#n/d", "<na>"};
  return cell.size() <= 4 && std::ranges::count(kWords, lowercase(cell)) > 0;
}

std::optional<double> cellClockS(std::string_view cell) {
  const auto colons = std::ranges::count(cell, ':');
  if (colons < 1 || colons > 3) return std::nullopt;
  const double sign = cell.starts_with('-') ? -1 : 1;
  std::string text(cell.substr(sign < 0 ? 1 : 0));
  if (text.find_first_not_of("0123456789:.,") != std::string::npos) return std::nullopt;
  if (colons == 3) text[text.rfind(':')] = '.';
  double totalS = 0;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string part = text.substr(start, text.find(':', start) - start);
    const auto value = parseNumberWithComma(part);
    if (!value || (start > 0 && *value >= 60)) return std::nullopt;
    totalS = 60 * totalS + *value;
    start += part.size() + 1;
  }
  return sign * totalS;
}

std::ptrdiff_t numbersIn(const Row& row) {
  return std::ranges::count_if(row.cells, [](const std::string& cell) { return cellTime(cell).has_value(); });
}

char separatorOf(std::string_view text) {
  const std::size_t start = text.starts_with('"') ? 1 : 0;
  if (lowercase(text.substr(start, 4)) == "sep=" && text.size() > start + 4 && !isLineEnd(text[start + 4]))
    return text[start + 4];
  // In order of preference: a comma may be a decimal comma, and a space may be part of a name or a note.
  constexpr std::array kSeparators{'\t', ';', '|', ',', ' '};
  for (const std::ptrdiff_t numbers : {3, 2}) {
    std::array<std::size_t, kSeparators.size()> counts{};
    std::ranges::transform(kSeparators, counts.begin(),
                           [&](char separator) { return rowsOfNumbers(text, separator, numbers); });
    const std::size_t most = std::ranges::max(counts);
    for (std::size_t i = 0; most > 0 && i < counts.size(); ++i) {
      if (2 * counts[i] > most) return kSeparators[i];
    }
  }
  const std::size_t mark = text.find_first_of("\t;,");
  return mark == std::string_view::npos ? ' ' : text[mark];
}

}  // namespace ballrig
