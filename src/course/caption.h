#pragma once

#include "lessons/lesson.h"

namespace ballrig {

/// What a caption of this scene may put between braces: its lesson's measures, those of every scene, and its
/// columns.
std::vector<std::string> captionNumberNames(const Take& take);

/// Replaces each `{name}` or `{name:.1f}` with its number, and `{{` and `}}` with a brace. Throws InputError.
std::string filledCaption(std::string_view caption, const Moment& moment, const Language& language);

/// The same with a number of ordinary length for each, for laying out a caption whose scene is not baked.
std::string roughCaption(std::string_view caption);

}  // namespace ballrig
