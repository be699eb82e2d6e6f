#pragma once

#include <string>
#include <string_view>

namespace ballrig {

/// Escapes a user's text, for an element's content or a quoted attribute.
std::string htmlText(std::string_view text);

/// Everything up to the content of a page that can be printed, runs no script and asks the network for
/// nothing.
std::string htmlPageStart(std::string_view title, std::string_view languageCode, std::string_view style);

}  // namespace ballrig
