#pragma once

#include <string>
#include <string_view>
#include <vector>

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

}  // namespace ballrig
