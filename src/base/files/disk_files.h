#pragma once

#include "base/files/file_system.h"

namespace ballrig {

/// The machine's own files. The object has no state.
FileSystem& diskFiles();

}  // namespace ballrig
