#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/files/path.h"
#include "base/text.h"
#include "math/track.h"

namespace ballrig {

struct ChosenColumn {
  std::string column;  ///< A name, a number from 1, or for the time `row`.
  std::string unit{};  ///< A unit's name, `frames`, or a scale in metres or seconds. Empty for the header's.

  bool operator==(const ChosenColumn&) const = default;
};

/// The user's choice of a track's time, x and perhaps y. Empty leaves it to the file's header.
using ColumnChoice = std::vector<ChosenColumn>;

/// Parses `T,X,Y`, each with an optional `:unit`. Throws InputError.
ColumnChoice parseColumnChoice(std::string_view text);

struct ImportedTrack {
  Track positionM;                   ///< Linear keys, the first at time 0.
  Message taken;                     ///< Tells the user which columns and units were used.
  std::vector<Message> warnings;     ///< What had to be skipped, repaired or assumed.
  bool doubtful = false;             ///< Other columns or units would have made sense too.
  std::vector<std::size_t> columns;  ///< Those of the time, x and any y, from 0.
};

std::vector<std::string> trackExtensions();
bool isTrackFile(const Path& path);

/// Choosing the columns or units by hand might fix this error.
struct UnclearColumns : InputError {
  using InputError::InputError;
};

/// The file has no rows of numbers, so it may be no table at all.
struct NoSamples : InputError {
  using InputError::InputError;
};

/// Parses a table of time, x and y, as video-analysis tools and spreadsheets save it. Frame numbers are
/// converted to seconds at `fps`. Throws InputError, naming the line.
ImportedTrack parseTrack(std::string_view bytes, double fps, const ColumnChoice& choice = {});

}  // namespace ballrig
