#pragma once

#include "formats/clips/asf.h"

namespace ballrig {

/// An Acclaim motion, for its skeleton. Throws InputError, naming the line.
Clip parseAmc(std::string_view bytes, const AcclaimSkeleton& skeleton);

}  // namespace ballrig
