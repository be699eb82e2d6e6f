#pragma once

#include <string>
#include <string_view>

namespace ballrig {

/// The text of a file in UTF-8, UTF-16 or Latin-1 (as Windows extends it), as UTF-8 with no mark.
/// Throws InputError if the bytes are not text.
std::string decodeText(std::string_view bytes);

/// The same, for text that blanks divide into words: the no-break spaces of a web page become plain ones.
std::string decodeWords(std::string_view bytes);

}  // namespace ballrig
