#pragma once

#include <nlohmann/json_fwd.hpp>

#include "scene/view.h"

namespace ballrig {

/// A view never changes a number, so whatever it holds that is unknown or malformed is passed over.
/// Throws InputError only if it is no object.
View viewFromJson(const nlohmann::json& json);

/// What viewFromJson() passes over, as JSON text.
std::string unknownInView(const nlohmann::json& json);

/// `unknown` is from unknownInView(). Where it and the view have the same key, the view wins.
nlohmann::ordered_json viewToJson(const View& view, const std::string& unknown = "{}");

}  // namespace ballrig
