#include <algorithm>
#include <map>
#include <utility>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_file.h"
#include "formats/tables/track_table.h"
#include "roll/vectors.h"

namespace ballrig {

namespace {

/// Whether the row is a "#" comment, and not a spreadsheet error such as #DIV/0! or #NAME?.
bool isComment(const Row& row) {
  const std::string_view first = row.cell(0);
  const bool isError =
      first.find(' ') == std::string_view::npos && (first.ends_with('!') || first.ends_with('?'));
  return first.starts_with('#') && !isLostCell(first) && !isError;
}

/// Reads the time, x and y columns, and rejects ambiguous numbers.
class SampleReader {
 public:
  SampleReader(const TrackColumns& columns, char separator) : columns_(columns), separator_(separator) {}

  /// Empty for a row with neither a time nor a position.
  std::optional<TrackSample> read(const Row& row) {
    const TrackColumn& time = columns_.time.value();
    const TrackColumn& x = columns_.x.value();
    const std::optional<TrackColumn>& y = columns_.y;
    const auto lost = [&](const TrackColumn& column) { return isLostCell(row.cell(column.index)); };
    // Parse each coordinate even if the other is missing: text there is an error, not a lost frame.
    const glm::dvec2 position(lost(x) ? 0 : number(row, x), !y || lost(*y) ? 0 : number(row, *y));
    const bool placed = !lost(x) && !(y && lost(*y));
    if (!placed && !time.timeIn(row) && lost(time)) return std::nullopt;

    const auto wholeNumber = [](const std::string& cell) {
      return cell.find('.') == std::string::npos && cellNumber(cell);
    };
    if (separator_ == ',' && row.cells.size() > columns_.count &&
        std::ranges::all_of(row.cells, wholeNumber)) {
      throw InputError({"error.track_commas", {row.cells.size(), columns_.count}}, {.line = row.line});
    }
    const auto clockS = cellClockS(row.cell(time.index));
    const auto known = time.index == TrackColumn::kRowNumber ? time.timeIn(row) : clockS;
    return TrackSample{known ? *known : number(row, time), placed ? std::optional(position) : std::nullopt,
                       row.line, clockS.has_value()};
  }

  /// Rejects 1,234 among numbers with decimal points, since it probably means 1234, and vice versa.
  void checkDecimalMarks() const {
    for (std::size_t mark = 0; mark < 2; ++mark) {
      const auto& doubtful = doubtful_.at(mark);
      if (doubtful && sure_.at(1 - mark) && !sure_.at(mark))
        throw InputError({"error.track_thousands", {doubtful->second}}, {.line = doubtful->first});
    }
  }

 private:
  double number(const Row& row, const TrackColumn& column) {
    const std::string_view cell = row.cell(column.index);
    const auto value = cellNumber(cell);
    if (!value) {
      const bool isTime = column.index == columns_.time.value().index;
      throw InputError({isTime ? "error.track_time" : "error.track_number", {excerpt(cell), column.name}},
                       {.line = row.line});
    }
    const std::size_t at = cell.find_last_of(".,");
    if (at == std::string_view::npos) return *value;
    const std::size_t mark = cell[at] == '.' ? 0 : 1;
    const bool couldBeThousands = cell.size() - at == 4 && std::abs(*value) >= 1 && std::abs(*value) < 1000;
    if (!couldBeThousands) sure_.at(mark) = true;
    if (couldBeThousands && !doubtful_.at(mark)) doubtful_.at(mark) = {row.line, std::string(cell)};
    return *value;
  }

  const TrackColumns& columns_;
  char separator_;
  // Index 0 is for the decimal point, and 1 for the comma.
  std::array<bool, 2> sure_{};
  std::array<std::optional<std::pair<std::size_t, std::string>>, 2> doubtful_;
};

/// The rows of one object, among those of several.
struct FirstObject {
  std::size_t column;
  std::string label;
};

/// Tests whether a column's values tell objects apart.
struct LabelTest {
  std::size_t column;
  bool named;  ///< The header calls it an id or the like.
  std::string first{};
  std::map<std::string, double, std::less<>> lastTimes{};

  /// Whether the column can still be an object label after this row. If the header does not call it one, the
  /// time must increase among the rows of each label.
  bool admits(const Row& row, double time) {
    constexpr std::size_t kMostObjects = 1000;
    const std::string label(row.cell(column));
    if (lastTimes.empty()) first = label;
    const auto entry = lastTimes.try_emplace(label, time);
    const bool rises = entry.second || std::exchange(entry.first->second, time) < time;
    return (named || rises) && lastTimes.size() <= kMostObjects;
  }
};

std::optional<FirstObject> firstObjectOf(std::string_view text, char separator, const TrackHeader& header) {
  constexpr std::size_t kMostColumnsTried = 12;
  const TrackColumns& columns = header.columns;
  const std::size_t timeColumn = columns.time.value().index;
  std::vector<LabelTest> tests;
  tests.reserve(columns.labels.size() + kMostColumnsTried);
  for (const std::size_t column : columns.labels) tests.push_back({column, true});
  for (std::size_t column = 0; column < std::min(columns.count, kMostColumnsTried); ++column)
    tests.push_back({column, false});
  std::erase_if(tests, [&](const LabelTest& test) {
    return test.column == timeColumn || test.column == columns.x.value().index ||
           (columns.y && test.column == columns.y->index);
  });

  std::size_t samples = 0;
  std::size_t repeats = 0;
  std::optional<double> last;
  RowReader rows(text, separator);
  for (auto row = rows.next(); row && !tests.empty(); row = rows.next()) {
    const auto time = row->line > header.line ? columns.time.value().timeIn(*row) : std::nullopt;
    if (!time) continue;
    ++samples;
    if (std::exchange(last, time) == time) ++repeats;
    std::erase_if(tests, [&](LabelTest& test) { return !test.admits(*row, *time); });
  }
  // A label must repeat. A row number or a measurement has nearly as many distinct values as there are rows.
  const auto found = std::ranges::find_if(tests, [&](const LabelTest& test) {
    return test.lastTimes.size() > 1 && 2 * test.lastTimes.size() <= samples &&
           (test.named || (repeats > 0 && test.lastTimes.size() <= 2 * samples / (samples - repeats)));
  });
  return found == tests.end() ? std::nullopt : std::optional(FirstObject{found->column, found->first});
}

/// Whether the rows after a bad row are a second run: optional titles and headers, then an earlier time.
bool startsOver(RowReader rows, std::size_t timeColumn, double lastTime) {
  constexpr int kMostTitleRows = 8;
  for (int i = 0; i < kMostTitleRows; ++i) {
    const auto row = rows.next();
    if (!row) break;
    if (const auto time = cellTime(row->cell(timeColumn))) return *time < lastTime;
  }
  return false;
}

std::vector<TrackSample> firstRunOf(std::string_view text, char separator, TrackHeader& header,
                                    std::vector<Message>& warnings) {
  const std::optional<FirstObject> object = firstObjectOf(text, separator, header);
  if (object) warnings.push_back({"track.objects", {object->column + 1, excerpt(object->label)}});
  const TrackColumn& time = header.columns.time.value();
  std::vector<TrackSample> samples;
  SampleReader numbers(header.columns, separator);
  RowReader rows(text, separator);
  while (const auto row = rows.next()) {
    if (row->line <= header.line || (samples.empty() && takeUnitsRow(*row, header.columns)) ||
        isComment(*row))
      continue;
    if (object && row->cell(object->column) != object->label) continue;
    const auto now = time.timeIn(*row);
    if (samples.size() > 1 && !(now >= samples.back().time) &&
        ((now && now <= samples.front().time) || (!now && excerpt(row->cell(time.index)) == time.name) ||
         startsOver(rows, time.index, samples.back().time))) {
      warnings.push_back({"track.runs", {row->line}});
      break;
    }
    const auto sample = numbers.read(*row);
    if (!sample) continue;
    const Location where{.line = row->line};
    if (!samples.empty() && sample->time < samples.back().time)
      throw InputError({"error.track_backwards", {sample->time, samples.back().time}}, where);
    if (samples.size() == limits::kKeys) throw InputError({"error.too_many_keys", {limits::kKeys}}, where);
    samples.push_back(*sample);
  }
  numbers.checkDecimalMarks();
  return samples;
}

void spreadRepeatedTimes(std::vector<TrackSample>& samples, std::vector<Message>& warnings) {
  if (std::ranges::adjacent_find(samples, {}, &TrackSample::time) == samples.end()) return;
  const double first = samples.front().time;
  const double last = samples.back().time;
  if (first == last) throw InputError({"error.track_one_time", {first}});
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i].time = glm::mix(first, last, static_cast<double>(i) / static_cast<double>(samples.size() - 1));
  }
  warnings.push_back({"track.spread"});
}

}  // namespace

std::vector<TrackSample> readTrackSamples(std::string_view text, char separator, TrackHeader& header,
                                          std::vector<Message>& warnings) {
  std::vector<TrackSample> samples = firstRunOf(text, separator, header, warnings);
  // Do this before dropping the lost frames, since each of them still took up time.
  spreadRepeatedTimes(samples, warnings);
  const auto lost = [](const TrackSample& sample) { return !sample.position; };
  if (const auto first = std::ranges::find_if(samples, lost); first != samples.end())
    warnings.push_back({"track.lost", {std::ranges::count_if(samples, lost), first->line}});
  std::erase_if(samples, lost);
  if (samples.empty()) throw NoSamples({"error.track_empty"});
  return samples;
}

}  // namespace ballrig
