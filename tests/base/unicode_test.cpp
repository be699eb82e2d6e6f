#include "base/unicode.h"

#include <gmock/gmock.h>
#include <random>

#include "base/system/system.h"

namespace ballrig {

TEST(Unicode, EveryCharacterComesBack) {
  for (char32_t point = 1; point <= 0x10FFFF; point += point == 0xD7FF ? 0x801 : 1) {
    std::string text;
    appendUtf8(text, point);
    std::string_view rest = text;
    ASSERT_TRUE(takeCodePoint(rest) == point && rest.empty()) << static_cast<unsigned>(point);
  }
}

TEST(Unicode, NothingPastTheLastCodePointIsUtf8) {
  EXPECT_TRUE(toUtf8("\xF4\x8F\xBF\xBF", Encoding::Utf8));
  for (const char* bytes : {"\xF4\x90\x80\x80", "\xF6\xAF\x9E\x8D", "\xF8\x88\x80\x80\x80"})
    EXPECT_FALSE(toUtf8(bytes, Encoding::Utf8));
}

TEST(Unicode, AnyBytesGiveWhatTheSystemTakesForUtf8) {
  EXPECT_EQ(validUtf8("Mu\xF1oz y Muñoz, Иван 😀"), "Muñoz y Muñoz, Иван 😀");
  std::mt19937 random(1);
  for (int i = 0; i < 5000; ++i) {
    std::string bytes;
    while (bytes.size() < 6) bytes += static_cast<char>(0x70 + random() % 0x90);
    const std::string text = validUtf8(bytes);
    ASSERT_EQ(toUtf8(text, Encoding::Utf8), text);
  }
}

}  // namespace ballrig
