#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace ballrig {

/// The rolling rule, and then that rule with each classic mistake.
std::vector<std::string> exampleScriptNames();

/// As MAXScript, with comments in the given language.
std::string exampleScript(const std::string& name, const Language& language);

}  // namespace ballrig
