#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/tables/delimited.h"

namespace ballrig {

/// One column of a position track.
struct TrackColumn {
  std::size_t index = 0;
  std::string name{};
  std::string unit{};  ///< As written, folded to lower case; empty if none is given.
};

/// Which columns of a table hold the time, x and y.
struct TrackColumns {
  std::optional<TrackColumn> time{};
  bool timeIsFrames = false;
  std::optional<TrackColumn> x{};
  std::optional<TrackColumn> y{};
  bool severalPairs = false;
  std::size_t count = 0;  ///< Of the header's columns.
};

/// What a row's cells name, in English or Spanish. `blankSeparated` says that one name may have fallen into
/// several.
TrackColumns columnsNamedBy(const Row& header, bool blankSeparated);

/// If the row holds the units of the time, x and y columns, takes them and returns true.
bool takeUnitsRow(const Row& row, TrackColumns& columns);

/// None for a unit that is not known. No unit at all is 1.
std::optional<double> metresPer(const std::string& unit);
std::optional<double> secondsPer(const std::string& unit);

}  // namespace ballrig
