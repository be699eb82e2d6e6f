#pragma once

#include <string_view>

#include "motion/rigs/rig.h"

namespace ballrig {

/// Reads an FBX file with assimp. Throws InputError. A damaged file can crash assimp or make it loop, so a
/// user's file goes through an FbxConverter instead.
Rig parseFbx(std::string_view bytes);

}  // namespace ballrig
