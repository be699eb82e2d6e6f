#pragma once

#include <iosfwd>
#include <span>

#include "base/tasks/progress.h"
#include "lessons/take.h"

namespace ballrig {

/// Writes a row for each of `timesS`, in that order, or for every frame if `timesS` is empty.
void writeTakeCsv(std::ostream& out, const Take& take, std::span<const double> timesS,
                  const Progress& progress);

}  // namespace ballrig
