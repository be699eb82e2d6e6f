#pragma once

#include "formats/clips/asf.h"

namespace ballrig {

/// Parses an Acclaim motion (AMC) file for `skeleton`. Throws InputError, naming the line.
Clip parseAmc(std::string_view bytes, const AcclaimSkeleton& skeleton);

}  // namespace ballrig
