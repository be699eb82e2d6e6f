#include "formats/tables/track_file.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/tables/track_table.h"

namespace ballrig {

namespace {

struct Scale {
  double each;  ///< Metres or seconds.
  Argument unit;
};

/// A kind of unit: time or length.
struct Units {
  std::optional<double> (*sizeOf)(const std::string& unit);
  std::vector<std::string> symbols;  ///< The first is the one that is assumed.
};

Scale scaleOf(const TrackColumn& column, const Units& units, ImportedTrack& track) {
  const std::optional<double> known = units.sizeOf(column.unit);
  const std::string& usual = units.symbols.front();
  if (!known) {
    track.warnings.push_back({isPixelUnit(column.unit) ? "track.pixels" : "track.unit",
                              {excerpt(column.unit), column.name, usual}});
    track.doubtful = true;
  }
  if (!known || column.unit.empty() || column.unit == "1") return {1, usual};
  if (parseNumber(column.unit)) return {*known, Numeral(fmt::format("{:.5g} {}", *known, usual))};
  // Report the unit by its symbol, since the header's own word may not be in the user's language.
  const auto symbol = std::ranges::find(units.symbols, known, units.sizeOf);
  return {*known, symbol == units.symbols.end() ? column.unit : *symbol};
}

void noteOtherReadings(const TrackColumns& columns, ImportedTrack& track) {
  const std::size_t before = track.warnings.size();
  const TrackColumn& x = columns.x.value();
  const TrackColumn y = columns.y.value_or(x);
  if (columns.severalPairs)
    track.warnings.push_back({"track.several", {x.name, y.name, x.index + 1, y.index + 1}});
  const std::size_t time = columns.time.value().index;
  if (time == x.index || time == y.index || (columns.y && x.index == y.index))
    track.warnings.push_back({"track.same_column", {time == x.index ? x.name : y.name}});
  if (columns.guessed) track.warnings.push_back({"track.guessed"});
  if (columns.hasZ) track.warnings.push_back({"track.has_z"});
  if (!columns.y && columns.hasUnknown) track.warnings.push_back({"track.no_y"});
  track.doubtful = track.doubtful || track.warnings.size() > before;
}

/// In 0:01:20:50 the last field is normally hundredths of a second, but in a video timecode it is frames.
void readTimecode(std::span<TrackSample> samples, bool inFrames, double fps, ImportedTrack& track) {
  bool countsByOne = false;
  bool jumpsToSecond = false;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const double stepS = samples[i].time - samples[i - 1].time;
    countsByOne = countsByOne || stepS < 0.015;
    jumpsToSecond = jumpsToSecond || (stepS > 0.39 && samples[i].time == std::round(samples[i].time));
  }
  if (!inFrames && countsByOne && jumpsToSecond) {
    track.warnings.push_back({"track.timecode"});
    track.doubtful = true;
  }
  if (!inFrames) return;
  for (TrackSample& sample : samples) {
    const double frames = std::round(100 * glm::fract(sample.time));
    if (frames >= std::ceil(fps))
      throw InputError({"error.track_timecode", {frames, fps}}, {.line = sample.line});
    sample.time = std::floor(sample.time) + frames / fps;
  }
}

}  // namespace

std::vector<std::string> trackExtensions() {
  return {".csv", ".tsv", ".txt"};
}

bool isTrackFile(const Path& path) {
  return std::ranges::count(trackExtensions(), path.extension()) > 0;
}

ImportedTrack parseTrack(std::string_view bytes, double fps, const ColumnChoice& choice) {
  // A workbook is a zip archive, or an OLE file if it is old.
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError({"error.track_workbook"});
  const std::string text = decodeText(bytes);
  const char separator = separatorOf(text);
  TrackHeader header = findTrackHeader(text, separator, choice);
  ImportedTrack track;
  std::vector<TrackSample> samples = readTrackSamples(text, separator, header, track.warnings);

  const TrackColumns& columns = header.columns;
  const TrackColumn& time = columns.time.value();
  const TrackColumn& x = columns.x.value();
  const TrackColumn y = columns.y.value_or(TrackColumn{});
  Scale timeScale{1, "s"};
  if (samples.front().byClock) {
    readTimecode(samples, isFramesUnit(time.unit), fps, track);
  } else if (isFramesUnit(time.unit)) {
    timeScale = {1 / fps, Numeral("1/" + Argument(fps).text + " s")};
  } else {
    timeScale = scaleOf(time, {secondsPer, {"s", "ms", "min"}}, track);
  }
  const Units lengths{metresPer, {"m", "cm", "mm", "µm", "in", "ft"}};
  const Scale xScale = scaleOf(x, lengths, track);
  const Scale yScale = scaleOf(y, lengths, track);
  noteOtherReadings(columns, track);

  std::vector<Keyframe> keys;
  keys.reserve(samples.size());
  for (const TrackSample& sample : samples) {
    keys.push_back({(sample.time - samples.front().time) * timeScale.each,
                    {sample.position.value() * glm::dvec2(xScale.each, yScale.each), 0},
                    Interpolation::Linear});
  }
  if (keys.back().timeS > limits::kDurationS)
    throw UnclearColumns({"error.track_long", {keys.back().timeS, limits::kDurationS}});
  track.taken = {columns.y ? "track.taken" : "track.taken_x",
                 {keys.size(), time.name, timeScale.unit, x.name, xScale.unit, y.name, yScale.unit}};
  track.columns = {time.index, x.index};
  if (columns.y) track.columns.push_back(y.index);
  track.positionM = Track(std::move(keys));
  return track;
}

}  // namespace ballrig
