#pragma once

#include <string_view>
#include <vector>

#include "base/files/path.h"
#include "base/text.h"
#include "math/track.h"

namespace ballrig {

struct ImportedTrack {
  Track positionM;                ///< Linear keys, the first at time 0.
  Message taken;                  ///< Tells the user which columns and units were used.
  std::vector<Message> warnings;  ///< What had to be skipped, repaired or assumed.
};

std::vector<std::string> trackExtensions();
bool isTrackFile(const Path& path);

/// Parses a table of time, x and y, as video-analysis tools and spreadsheets save it. Frame numbers are
/// converted to seconds at `fps`. Throws InputError, naming the line.
ImportedTrack parseTrack(std::string_view bytes, double fps);

}  // namespace ballrig
