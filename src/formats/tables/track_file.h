#pragma once

#include <string_view>
#include <vector>

#include "base/files/path.h"
#include "base/text.h"
#include "math/track.h"

namespace ballrig {

struct ImportedTrack {
  Track positionM;                ///< Linear keys, the first at time 0.
  Message taken;                  ///< Which columns, in which units.
  std::vector<Message> warnings;  ///< What had to be skipped, mended or assumed.
};

std::vector<std::string> trackExtensions();
bool isTrackFile(const Path& path);

/// A table of time, x and y, as video-analysis tools and spreadsheets save it. Frame numbers count at `fps`.
/// Throws InputError, with the line.
ImportedTrack parseTrack(std::string_view bytes, double fps);

}  // namespace ballrig
