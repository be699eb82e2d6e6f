#pragma once

#include <glm/vec2.hpp>

#include "base/text.h"
#include "formats/tables/track_header.h"

namespace ballrig {

/// One row, in the file's own units.
struct TrackSample {
  double time;
  std::optional<glm::dvec2> place;  ///< Empty for a frame in which tracking was lost.
  std::size_t line;
  bool byClock;  ///< The time was written as a clock, so it is in seconds whatever the header says.
};

/// The rows of the first run of the first object, with rising times and with no lost frames. A row of units
/// goes into `header`. Throws InputError, naming the line.
std::vector<TrackSample> readTrackSamples(std::string_view text, char separator, TrackHeader& header,
                                          std::vector<Message>& warnings);

}  // namespace ballrig
