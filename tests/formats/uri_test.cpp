#include "formats/web_text.h"
#include "support/checks.h"

namespace ballrig {

TEST(Uri, PercentEncodingIsThatOfTheStandardAndComesBack) {
  EXPECT_EQ(percentEncoded("{\"a\": \"ñ&#%+\"}"), "%7B%22a%22:%20%22%C3%B1%26%23%25%2B%22%7D");
  std::string everyByte;
  for (int byte = 0; byte < 256; ++byte) everyByte += static_cast<char>(byte);
  EXPECT_EQ(percentDecoded(percentEncoded(everyByte)), everyByte);
  EXPECT_EQ(percentDecoded("%c3%b1 a+b 5% %4"), "ñ a+b 5% %4");
}

TEST(Uri, DataIsReadAsInTheExamplesOfRfc4648) {
  EXPECT_EQ(dataOfUri("data:image/png;base64,Zm9vYmFy"), "foobar");
  EXPECT_EQ(dataOfUri("data:;base64,Zm9vYg=="), "foob");
  EXPECT_EQ(dataOfUri("data:,a%20b"), "a b");
}

}  // namespace ballrig
