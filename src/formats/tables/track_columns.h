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
  std::size_t count = 0;  ///< The number of columns in the header.
};

/// Finds the columns that `header` names, in English or Spanish. With `blankSeparated`, one name may span
/// several cells.
TrackColumns columnsNamedBy(const Row& header, bool blankSeparated);

/// If the row holds the units of the time, x and y columns, stores them in `columns` and returns true.
bool takeUnitsRow(const Row& row, TrackColumns& columns);

/// The size of `unit` in metres or seconds. Empty for an unknown unit, and 1 if `unit` is empty.
std::optional<double> metresPer(const std::string& unit);
std::optional<double> secondsPer(const std::string& unit);

}  // namespace ballrig
