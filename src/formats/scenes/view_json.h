#pragma once

#include <nlohmann/json_fwd.hpp>

#include "scene/view.h"

namespace ballrig {

/// A view never changes a number, so whatever it holds that is unknown or malformed is passed over.
/// Throws InputError only if it is no object.
View viewFromJson(const nlohmann::json& json);

nlohmann::ordered_json viewToJson(const View& view);

}  // namespace ballrig
