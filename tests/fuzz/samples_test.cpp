#include "fuzz/parsers.h"
#include "support/checks.h"
#include "support/scratch.h"

namespace ballrig {

/// What a fuzzer finds is kept among the samples, under the ending that names its parser.
TEST(Samples, EachIsReadOrRefusedWholeAndCutShortAnywhere) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(BALLRIG_SOURCE_DIR "/tests/samples")) {
    const std::string bytes = readFile(entry.path().string());
    for (std::size_t size = 0; size <= bytes.size(); ++size, ++count)
      ASSERT_NO_THROW(exercise(entry.path().extension().string().substr(1), bytes.substr(0, size)))
          << entry.path() << ' ' << size;
  }
  EXPECT_GT(count, 1000);
}

}  // namespace ballrig
