#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ballrig {

/// A formula normalised to the syntax that the parser accepts.
struct PlainFormula {
  std::string text;
  std::vector<std::size_t> typedOffsets;  ///< For each byte of `text`, where it came from in the typed text.

  [[nodiscard]] std::size_t typedOffset(std::size_t offset) const;
};

/// Respells what people type or paste: `names` in any case, `**`, superscripts, typographic signs and blanks,
/// and a final semicolon.
PlainFormula plainFormula(std::string_view typed, std::span<const std::string> names);

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool isNameLetter(char c) {
  return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace ballrig
