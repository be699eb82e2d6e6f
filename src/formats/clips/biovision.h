#pragma once

#include <string_view>

#include "motion/clips/clip.h"

namespace ballrig {

/// Parses Biovision's BVH format. Throws InputError, naming the line.
Clip parseBvh(std::string_view bytes);

/// Parses Biovision's BVA, which has no hierarchy: each segment is a root. Throws InputError with the line.
Clip parseBva(std::string_view bytes);

}  // namespace ballrig
