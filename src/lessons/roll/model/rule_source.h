#pragma once

#include <utility>
#include <vector>

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// The scene key of each mistake in the per-frame rule, with its member of ScriptMistakes.
std::vector<std::pair<SwitchKey, bool ScriptMistakes::*>> mistakeKeys();

/// The built-in per-frame rule, with the mistakes that the scene switches on.
std::unique_ptr<const RotationSource> ruleSource(const Document& document, const BallPath& path);

}  // namespace ballrig
