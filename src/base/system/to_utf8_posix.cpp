#include <iconv.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "base/system/system.h"
#include "base/unicode.h"

namespace ballrig {

std::optional<std::string> toUtf8(std::string_view bytes, Encoding encoding) {
  constexpr std::array kNames{"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
  iconv_t converter = iconv_open("UTF-8", kNames.at(static_cast<std::size_t>(encoding)));
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  // iconv only reads through this pointer.
  char* from = const_cast<char*>(bytes.data());
  std::size_t left = bytes.size();
  std::string text;
  std::string block(1U << 16U, '\0');
  for (bool failed = false; left > 0 && !failed;) {
    char* to = block.data();
    std::size_t room = block.size();
    failed = iconv(converter, &from, &left, &to, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(block.data(), to);
  }
  iconv_close(converter);
  // glibc lets code points past U+10FFFF through. Each of those starts with one of these bytes.
  const auto mayStartOne = [](char byte) { return static_cast<unsigned char>(byte) >= 0xF4; };
  if (left > 0 || (std::ranges::any_of(text, mayStartOne) && validUtf8(text) != text)) return std::nullopt;
  return text;
}

}  // namespace ballrig
