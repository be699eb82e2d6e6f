#pragma once

#include <string>
#include <string_view>

namespace ballrig {

constexpr std::string_view kScriptExtension = ".ms";

/// A script as an editor or a word processor saved it, in UTF-8 with plain line ends. Throws InputError if
/// the bytes are not text, or hold none.
std::string parseScriptFile(std::string_view bytes);

}  // namespace ballrig
