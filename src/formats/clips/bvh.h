#pragma once

#include <string_view>

#include "motion/clips/clip.h"

namespace ballrig {

/// Biovision's hierarchy format. Throws InputError, naming the line.
Clip parseBvh(std::string_view bytes);

}  // namespace ballrig
