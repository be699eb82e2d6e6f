#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace ballrig {

/// The whole program. Returns the exit status: 0 done, 2 bad input or usage, 1 any other failure.
int runCommandLine(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors);

}  // namespace ballrig
