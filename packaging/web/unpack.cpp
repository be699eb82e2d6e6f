// A small program of its own, which unpacks the page's large one. Browsers unpack only gzip by themselves,
// which is over a third larger than Zstandard.

#include <emscripten/emscripten.h>
#include <zstd.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace {

/// Undoes as_text() in assemble.py, in place. The text starts with its own digits, and each seven after them
/// are six bytes.
void decodeDigits(unsigned char* text, std::size_t size) {
  constexpr unsigned char kBase = 116;
  std::array<unsigned char, 256> values{};
  for (unsigned char value = 0; value < kBase; ++value) values[text[value]] = value;
  unsigned char* bytes = text;
  for (std::size_t at = kBase; at + 7 <= size; at += 7, bytes += 6) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < 7; ++i) number = number * kBase + values[text[at + i]];
    std::memcpy(bytes, &number, 6);
  }
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void* reserve(std::size_t size) {
  return std::malloc(size);
}

/// Returns whether the text was whole, and has filled `program`.
extern "C" EMSCRIPTEN_KEEPALIVE bool unpack(unsigned char* text, std::size_t textSize, void* program,
                                            std::size_t programSize) {
  decodeDigits(text, textSize);
  return ZSTD_decompress(program, programSize, text, ZSTD_findFrameCompressedSize(text, textSize)) ==
         programSize;
}
