#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace ballrig {

/// JSON as people save it: a byte-order mark, CRLF and comments are fine. Throws InputError, with the line
/// where it can, for bad syntax, a name given twice, and nesting or lists past the limits.
nlohmann::json parseJson(std::string_view text);

/// A value, briefly, to quote in a message.
std::string quoted(const nlohmann::json& value);

/// On one line, with a blank after each comma. Numbers read back exactly.
std::string compactJson(const nlohmann::ordered_json& value);

}  // namespace ballrig
