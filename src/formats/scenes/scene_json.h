#pragma once

#include <nlohmann/json_fwd.hpp>

#include "document/parameter.h"
#include "formats/scenes/scene_file.h"
#include "scene/view.h"

namespace ballrig {

/// Reads a parameter's value from a scene's JSON. Relative paths start from `folder`. Throws InputError,
/// naming the key, if the value has the wrong form. The Document checks ranges.
Value valueFromJson(const Parameter& parameter, const nlohmann::json& json, const SceneFolder& folder);

/// Returns null for a value that the scene file omits.
nlohmann::ordered_json valueToJson(const Parameter& parameter, const Value& value, const SceneFolder& folder);

bool takesImage(const Parameter& parameter);

/// Whether `text` is the path of a user's file: not a built-in one, a `data:` URI, or another kind of value.
bool namesFile(const Parameter& parameter, const std::string& text);

/// The view never affects computed results, so unknown or malformed members are ignored. Throws InputError
/// only if `json` is not an object.
View viewFromJson(const nlohmann::json& json);

/// The members that viewFromJson() ignores, as JSON text.
std::string unknownInView(const nlohmann::json& json);

/// `unknown` is from unknownInView(). Where it and the view have the same key, the view wins.
nlohmann::ordered_json viewToJson(const View& view, const std::string& unknown = "{}");

}  // namespace ballrig
