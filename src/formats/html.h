#pragma once

#include <string>
#include <string_view>

namespace ballrig {

/// Escapes a user's text, for an element's content or a quoted attribute.
std::string htmlText(std::string_view text);

/// The start of a printable HTML page, up to its content. The page allows no scripts and no network requests.
std::string htmlPageStart(std::string_view title, std::string_view languageCode, std::string_view style);

}  // namespace ballrig
