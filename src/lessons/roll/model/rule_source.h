#pragma once

#include <utility>
#include <vector>

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// The scene keys of the rule's mistakes, each with its member.
std::vector<std::pair<SwitchKey, bool ScriptMistakes::*>> mistakeKeys();

/// The built-in per-frame rule, with the mistakes that the scene switches on.
std::unique_ptr<const RotationSource> ruleSource(const Document& document, const BallPath& path);

}  // namespace ballrig
