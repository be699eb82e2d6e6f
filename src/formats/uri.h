#pragma once

#include <string>
#include <string_view>

namespace ballrig {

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
