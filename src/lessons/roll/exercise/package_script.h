#pragma once

#include "lessons/exercise.h"

namespace ballrig {

/// A script for an animation package that makes a ball roll there. Throws InputError for a whole scene with
/// hills, an ellipsoid or too many keys.
std::string packageScript(const Document& document, Package package, ScriptScope scope,
                          const Language& language);

}  // namespace ballrig
