#pragma once

#include <string_view>

#include "motion/clips/clip.h"

namespace ballrig {

/// Biovision's format with no hierarchy, so each segment is a root. Throws InputError, naming the line.
Clip parseBva(std::string_view bytes);

}  // namespace ballrig
