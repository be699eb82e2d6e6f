#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ballrig {

enum class Encoding { Utf8, Utf16Little, Utf16Big, Windows1252 };

/// Converts with the system's converter. Empty if the bytes are not valid in that encoding.
std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding);

}  // namespace ballrig
