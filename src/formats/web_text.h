#pragma once

#include <string>
#include <string_view>

namespace ballrig {

/// Escapes a user's text, for an element's content or a quoted attribute.
std::string htmlText(std::string_view text);

/// The start of a printable HTML page, up to its content. The page allows no scripts and no network requests.
std::string htmlPageStart(std::string_view title, std::string_view languageCode, std::string_view style);

/// Escapes every byte but the letters, the digits and `-._~,:`.
std::string percentEncoded(std::string_view text);
/// A `%` without two hexadecimal digits after it stands for itself, as in a browser.
std::string percentDecoded(std::string_view text);

bool isDataUri(std::string_view text);
/// The bytes that a `data:` URI holds.
std::string dataOfUri(std::string_view uri);
std::string dataUri(std::string_view mediaType, std::string_view bytes);
/// `bytes` are those of a PNG or JPEG file.
std::string imageUri(std::string_view bytes);

}  // namespace ballrig
