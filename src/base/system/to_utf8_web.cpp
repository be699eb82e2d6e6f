// The C library's iconv would bring the tables of every Asian encoding into the page.

#include <array>

#include "base/system/system.h"

/// In to_utf8_web.js. Returns the length of the text, or -1.
extern "C" int decodeInBrowser(const char* encoding, const char* bytes, std::size_t size, char* text,
                               std::size_t room);

namespace ballrig {

std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding) {
  constexpr std::array kNames{"utf-8", "utf-16le", "utf-16be", "windows-1252"};
  std::string text(bytes.size() * (encoding == Encoding::Utf8 ? 1 : 3), '\0');
  const int length = decodeInBrowser(kNames.at(static_cast<std::size_t>(encoding)), bytes.data(),
                                     bytes.size(), text.data(), text.size());
  if (length < 0) return std::nullopt;
  text.resize(static_cast<std::size_t>(length));
  return text;
}

}  // namespace ballrig
