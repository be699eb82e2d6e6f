#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace ballrig {

/// Parses JSON, allowing a byte-order mark, CRLF and comments. Throws InputError, with the line if known, for
/// bad syntax, a duplicate name, and nesting or lists beyond the limits.
nlohmann::json parseJson(std::string_view text);

/// A short excerpt of a value, to quote in a message.
std::string quoted(const nlohmann::json& value);

/// Formats a value on one line, with a space after each comma. Numbers round-trip exactly.
std::string compactJson(const nlohmann::ordered_json& value);

}  // namespace ballrig
