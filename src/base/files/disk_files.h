#pragma once

#include "base/files/file_system.h"

namespace ballrig {

/// The real file system. The object has no state.
FileSystem& diskFiles();

}  // namespace ballrig
