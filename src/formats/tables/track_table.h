#pragma once

#include <glm/vec2.hpp>

#include "base/text.h"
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

/// One row, in the file's own units.
struct TrackSample {
  double time;
  std::optional<glm::dvec2> position;  ///< Empty for a frame in which tracking was lost.
  std::size_t line;
  bool byClock;  ///< The time was written as a clock, so it is in seconds whatever the header says.
};

/// The rows of the first run of the first object, with rising times and with no lost frames. A row of units
/// goes into `header`. Throws InputError, naming the line.
std::vector<TrackSample> readTrackSamples(std::string_view text, char separator, TrackHeader& header,
                                          std::vector<Message>& warnings);

}  // namespace ballrig
