#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/tasks/progress.h"
#include "motion/rigs/rig.h"

namespace ballrig {

/// Reads an FBX file with assimp. Throws InputError. A damaged file can crash assimp or make it loop, so a
/// user's file goes through an FbxConverter instead.
Rig parseFbx(std::string_view bytes);

/// Runs convertFbx() where a crash or an endless loop harms nothing else: in another process, or in a
/// browser's worker. Returns nothing if it did not finish. Thread-safe.
using FbxConverter = std::function<std::string(std::string_view fbx, const Progress&)>;

/// The rig in an FBX file, or the reason why it has none, as bytes for rigOfConverted().
std::string convertFbx(std::string_view fbx);

/// Decodes the result of convertFbx(). Throws InputError if it holds an error or is malformed.
Rig rigOfConverted(std::string_view converted);

}  // namespace ballrig
