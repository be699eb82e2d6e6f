#include "base/files/encoding.h"

#include <iconv.h>
#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/error.h"

namespace ballrig {

namespace {

std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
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
  return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace

std::string decodeText(std::string_view bytes) {
  // Fast path for plain ASCII. The loop has no early exit, so the compiler can vectorise it.
  unsigned char odd = 0;
  for (const char c : bytes) odd |= static_cast<unsigned char>(static_cast<signed char>(c) < '\t');
  if (odd == 0) return std::string(bytes);
  // UTF-16 starts with a byte-order mark, or else has a zero byte in its first character.
  const bool little = bytes.starts_with("\xFF\xFE") || bytes.substr(0, 2).find('\0') == 1;
  const bool big = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
  std::optional<std::string> text =
      little || big ? converted(bytes, little ? "UTF-16LE" : "UTF-16BE") : converted(bytes, "UTF-8");
  if (!text && !little && !big) text = converted(bytes, "WINDOWS-1252");
  const auto isControl = [](char c) { return static_cast<unsigned char>(c) < '\t'; };
  if (!text || std::ranges::any_of(*text, isControl)) throw InputError({"error.not_text"});
  if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
  return std::move(*text);
}

std::string decodeWords(std::string_view bytes) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  std::string text = decodeText(bytes);
  for (std::size_t at = text.find(kNoBreakSpace); at != std::string::npos; at = text.find(kNoBreakSpace, at))
    text[at] = text[at + 1] = ' ';
  return text;
}

}  // namespace ballrig
