#pragma once

#include <string>
#include <utility>
#include <vector>

#include "motion/clips/clip.h"

namespace ballrig {

/// Each clip's name, and what a scene calls it.
std::vector<std::pair<std::string, std::string>> madeClipNames();

/// A figure moved by formulas, and written as an exporter would: Y up, centimetres, order Z X Y, 60 frames a
/// second.
Clip madeClip(std::string_view sceneName);

}  // namespace ballrig
