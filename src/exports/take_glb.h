#pragma once

#include <iosfwd>

#include "base/tasks/progress.h"
#include "lessons/take.h"

namespace ballrig {

/// The panes' nodes, animated. With both, the left one's are shifted aside.
void writeTakeGlb(std::ostream& out, const RigidTake& take, Panes panes, const Progress& progress);

}  // namespace ballrig
