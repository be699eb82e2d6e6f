#pragma once

#include <nlohmann/json_fwd.hpp>

#include "scene/view.h"

namespace ballrig {

/// The view never affects computed results, so unknown or malformed members are ignored. Throws InputError
/// only if `json` is not an object.
View viewFromJson(const nlohmann::json& json);

/// The members that viewFromJson() ignores, as JSON text.
std::string unknownInView(const nlohmann::json& json);

/// `unknown` is from unknownInView(). Where it and the view have the same key, the view wins.
nlohmann::ordered_json viewToJson(const View& view, const std::string& unknown = "{}");

}  // namespace ballrig
