#pragma once

#include <iosfwd>

#include "base/tasks/progress.h"
#include "lessons/take.h"

namespace ballrig {

/// Writes the animated nodes of `panes`. With both panes, the left pane's nodes are shifted aside.
void writeTakeGlb(std::ostream& out, const RigidTake& take, Panes panes, const Progress& progress);

}  // namespace ballrig
