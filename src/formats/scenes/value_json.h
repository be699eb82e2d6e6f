#pragma once

#include <nlohmann/json_fwd.hpp>

#include "document/parameter.h"
#include "formats/scenes/scene_folder.h"

namespace ballrig {

/// A parameter's value as a scene spells it, with paths taken from `folder`.
/// Throws InputError, naming the key, if it has the wrong form. Ranges are the Document's to check.
Value valueFromJson(const Parameter& parameter, const nlohmann::json& json, const SceneFolder& folder);

/// Null for a value that is left out of a scene.
nlohmann::ordered_json valueToJson(const Parameter& parameter, const Value& value, const SceneFolder& folder);

}  // namespace ballrig
