#pragma once

#include <string>
#include <utility>
#include <vector>

#include "motion/clips/clip.h"

namespace ballrig {

/// The pair (NAME, `builtin:NAME`) for each built-in clip.
std::vector<std::pair<std::string, std::string>> builtInClipNames();

/// A procedural clip, in a typical exporter's conventions: Y up, centimetres, order ZXY, 60 fps.
Clip builtInClip(std::string_view sceneName);

}  // namespace ballrig
