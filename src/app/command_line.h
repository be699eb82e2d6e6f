#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "formats/rigs/fbx_converter.h"

namespace ballrig {

/// The whole program. Returns the exit status: 0 done, 2 bad input or usage, 1 any other failure.
int runCommandLine(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors,
                   const FbxConverter& converter = {});

}  // namespace ballrig
