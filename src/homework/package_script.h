#pragma once

#include <string>

#include "base/text.h"
#include "document/document.h"

namespace ballrig {

/// An animation package, to take the rolling rule back to.
enum class Package { Max, Blender };
enum class ScriptScope { WholeScene, SelectedObject };

/// A script for an animation package that makes a ball roll there. Throws InputError for a whole scene with
/// hills, an ellipsoid or too many keys.
std::string packageScript(const Document& document, Package package, ScriptScope scope,
                          const Language& language);

}  // namespace ballrig
