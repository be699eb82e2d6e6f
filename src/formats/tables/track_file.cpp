#include "formats/tables/track_file.h"

#include <algorithm>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_columns.h"

namespace ballrig {

namespace {

constexpr std::size_t kMostTitleRows = 200;

struct Header {
  TrackColumns columns;
  std::size_t line = 0;  ///< The samples come after this line.
};

bool startsWithNumbers(const Row& row, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    if (!cellNumber(row.cell(i))) return false;
  }
  return true;
}

/// The rows up to and including the first that starts with three numbers.
std::vector<Row> topRows(std::string_view text, char separator) {
  std::vector<Row> rows;
  RowReader reader(text, separator);
  while (rows.size() < kMostTitleRows && (rows.empty() || !startsWithNumbers(rows.back(), 3))) {
    auto row = reader.next();
    if (!row) break;
    rows.push_back(std::move(*row));
  }
  return rows;
}

/// The last row above the data that names time, x and y, since a title may mention them too.
std::optional<Header> namedHeader(std::span<const Row> rows, char separator) {
  std::optional<Header> header;
  for (const Row& row : rows) {
    const TrackColumns columns = columnsNamedBy(row, separator == ' ');
    if (columns.time && columns.x && columns.y) header = {columns, row.line};
    if (header && cellNumber(row.cell(header->columns.x.value().index))) break;
  }
  return header;
}

Header findHeader(std::string_view text, char separator) {
  const std::vector<Row> rows = topRows(text, separator);
  if (const auto header = namedHeader(rows, separator)) return *header;
  // A header written as a comment may use a different separator from the numbers below it.
  for (const char other : {'\t', ';', ',', ' '}) {
    const auto header = other == separator ? std::nullopt : namedHeader(topRows(text, other), other);
    if (header && !rows.empty() && header->line < rows.back().line &&
        header->columns.count == rows.back().cells.size())
      return *header;
  }

  const auto first = std::ranges::find_if(rows, [](const Row& row) { return startsWithNumbers(row, 1); });
  for (const Row& row : std::span(rows.begin(), first)) {
    // If the columns have unrecognised names, using the first three would only be a guess.
    const TrackColumns named = columnsNamedBy(row, separator == ' ');
    const bool headsTheTable = first != rows.end() && &row + 1 == &*first && separator != ' ' &&
                               row.cells.size() >= first->cells.size();
    if ((named.x && named.y) || headsTheTable)
      throw InputError({"error.track_columns", {excerpt(listed(row.cells))}}, {.line = row.line});
  }
  if (rows.empty() || !startsWithNumbers(rows.back(), 3)) throw InputError({"error.track_empty"});
  return {{.time = TrackColumn{0, "1"},
           .x = TrackColumn{1, "2"},
           .y = TrackColumn{2, "3"},
           .count = rows.back().cells.size()},
          first->line - 1};
}

bool isLost(std::string_view cell) {
  const std::string word = lowercase(cell);
  return word.empty() || word == "nan" || word == "-nan";
}

/// One row. A frame in which tracking was lost has no position, but still counts in spreadRepeatedTimes().
struct Sample {
  double time;
  std::optional<glm::dvec2> place;
};

/// Reads the time, x and y columns, and rejects ambiguous numbers.
class SampleReader {
 public:
  SampleReader(const TrackColumns& columns, char separator) : columns_(columns), separator_(separator) {}

  /// Empty for a row with neither a time nor a position.
  std::optional<Sample> read(const Row& row) {
    const TrackColumn& time = columns_.time.value();
    const TrackColumn& x = columns_.x.value();
    const TrackColumn& y = columns_.y.value();
    const auto lost = [&](const TrackColumn& column) { return isLost(row.cell(column.index)); };
    // Parse each coordinate even if the other is missing: text there is an error, not a lost frame.
    const glm::dvec2 place(lost(x) ? 0 : number(row, x), lost(y) ? 0 : number(row, y));
    const bool placed = !lost(x) && !lost(y);
    if (!placed && lost(time)) return std::nullopt;

    const auto wholeNumber = [](const std::string& cell) {
      return cell.find('.') == std::string::npos && cellNumber(cell);
    };
    if (separator_ == ',' && row.cells.size() > columns_.count &&
        std::ranges::all_of(row.cells, wholeNumber)) {
      throw InputError({"error.track_commas", {row.cells.size(), columns_.count}}, {.line = row.line});
    }
    return Sample{number(row, time), placed ? std::optional(place) : std::nullopt};
  }

  /// Rejects 1,234 among numbers with decimal points, since it probably means 1234, and vice versa.
  void checkMarks() const {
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
    if (!value) throw InputError({"error.track_number", {excerpt(cell), column.name}}, {.line = row.line});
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

std::vector<Sample> readSamples(std::string_view text, char separator, Header& header,
                                std::vector<Message>& warnings) {
  std::vector<Sample> samples;
  std::vector<std::size_t> lostLines;
  SampleReader numbers(header.columns, separator);
  RowReader rows(text, separator);
  while (const auto row = rows.next()) {
    if (row->line <= header.line || (samples.empty() && takeUnitsRow(*row, header.columns))) continue;
    if (row->cell(0) == "#" || row->cell(0).starts_with("# ")) continue;
    const auto sample = numbers.read(*row);
    if (!sample || !sample->place) lostLines.push_back(row->line);
    if (!sample) continue;
    const Location where{.line = row->line};
    if (!samples.empty() && sample->time < samples.back().time)
      throw InputError({"error.track_backwards", {sample->time, samples.back().time}}, where);
    if (samples.size() == limits::kKeys) throw InputError({"error.too_many_keys", {limits::kKeys}}, where);
    samples.push_back(*sample);
  }
  numbers.checkMarks();
  if (!lostLines.empty()) warnings.push_back({"track.lost", {lostLines.size(), lostLines.front()}});
  return samples;
}

void spreadRepeatedTimes(std::vector<Sample>& samples, std::vector<Message>& warnings) {
  if (std::ranges::adjacent_find(samples, {}, &Sample::time) == samples.end()) return;
  const double first = samples.front().time;
  const double last = samples.back().time;
  if (first == last) throw InputError({"error.track_one_time", {first}});
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i].time = glm::mix(first, last, static_cast<double>(i) / static_cast<double>(samples.size() - 1));
  }
  warnings.push_back({"track.spread"});
}

double scaleOf(const TrackColumn& column, std::optional<double> known, const char* assumed,
               std::vector<Message>& warnings) {
  if (!known) warnings.push_back({"track.unit", {excerpt(column.unit), column.name, assumed}});
  return known.value_or(1);
}

}  // namespace

std::vector<std::string> trackExtensions() {
  return {".csv", ".tsv", ".txt"};
}

bool isTrackFile(const Path& path) {
  return std::ranges::count(trackExtensions(), path.extension()) > 0;
}

ImportedTrack parseTrack(std::string_view bytes, double fps) {
  const std::string text = decodeText(bytes);
  const char separator = separatorOf(text);
  Header header = findHeader(text, separator);
  std::vector<Message> warnings;
  std::vector<Sample> samples = readSamples(text, separator, header, warnings);
  spreadRepeatedTimes(samples, warnings);
  std::erase_if(samples, [](const Sample& sample) { return !sample.place; });
  if (samples.empty()) throw InputError({"error.track_empty"});

  const TrackColumns& columns = header.columns;
  const TrackColumn& time = columns.time.value();
  const TrackColumn& x = columns.x.value();
  const TrackColumn& y = columns.y.value();
  const double secondsEach =
      columns.timeIsFrames ? 1 / fps : scaleOf(time, secondsPer(time.unit), "s", warnings);
  const double xMetres = scaleOf(x, metresPer(x.unit), "m", warnings);
  const glm::dvec2 metresEach(xMetres, scaleOf(y, metresPer(y.unit), "m", warnings));
  if (columns.severalPairs) warnings.push_back({"track.several", {x.name, y.name}});

  std::vector<Keyframe> keys;
  keys.reserve(samples.size());
  for (const Sample& sample : samples) {
    keys.push_back({(sample.time - samples.front().time) * secondsEach,
                    {sample.place.value() * metresEach, 0},
                    Interpolation::Linear});
  }
  if (keys.back().timeS > limits::kDurationS)
    throw InputError({"error.track_long", {keys.back().timeS, limits::kDurationS}});
  const auto unitOf = [](const TrackColumn& column, bool known, const char* usual) {
    return known && !column.unit.empty() ? column.unit : usual;
  };
  const std::string timeUnit = columns.timeIsFrames ? "1/" + Argument(fps).text + " s"
                                                    : unitOf(time, secondsPer(time.unit).has_value(), "s");
  Message taken{"track.taken",
                {keys.size(), time.name, timeUnit, x.name, unitOf(x, metresPer(x.unit).has_value(), "m"),
                 y.name, unitOf(y, metresPer(y.unit).has_value(), "m")}};
  return {Track(std::move(keys)), std::move(taken), std::move(warnings)};
}

}  // namespace ballrig
