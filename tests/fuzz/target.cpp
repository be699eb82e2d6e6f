// A libFuzzer target for the parser that BALLRIG_PARSER names.

#include <cstdint>

#include "fuzz/parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  ballrig::exercise(BALLRIG_PARSER, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
