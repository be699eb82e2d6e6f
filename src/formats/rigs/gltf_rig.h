#pragma once

#include <functional>
#include <string_view>

#include "motion/rigs/rig.h"

namespace ballrig {

/// Reads a .glb or a .gltf. `readBeside` gives the bytes of a file that it names. Throws InputError.
Rig parseGltf(std::string_view bytes,
              const std::function<std::string(const std::string& relativePath)>& readBeside);

}  // namespace ballrig
