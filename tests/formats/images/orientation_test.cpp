#include "formats/images/image_file.h"

#include "support/checks.h"

namespace ballrig {

namespace {

/// A wide photo, dark but for its first stored corner, with an EXIF block that holds only the orientation.
std::string photo(char orientation) {
  using namespace std::string_literals;
  Image image = Image::blank(32, 16);
  for (int y = 0; y < 8; ++y) std::fill_n(&image.rgba[image.offsetOf(0, y)], 8 * Image::kChannels, 255);
  const std::string exif =
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
      orientation + "\0\0\0\0\0\0"s;
  return encodeJpeg(image).insert(2, exif);
}

}  // namespace

TEST(Photo, StandsAsItsExifOrientationSays) {
  // Where EXIF puts the stored image's first corner, for orientations 1 to 8: right or not, bottom or not.
  const std::array<glm::ivec2, 8> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Image image = decodeImage(photo(static_cast<char>(i + 1)));
    EXPECT_EQ(image.width, i < 4 ? 32 : 16) << i + 1;
    EXPECT_GT(image.rgba[image.offsetOf(corners[i].x * (image.width - 1), corners[i].y * (image.height - 1))],
              200)
        << i + 1;
  }
}

TEST(Photo, ALargeOneIsDrawnFromASmallerCopy) {
  EXPECT_EQ(withReducedCopy(Image::blank(4096, 2048)).reduced, nullptr);
  EXPECT_EQ(withReducedCopy(Image::blank(4000, 3000)).reduced->width, 2000);
}

}  // namespace ballrig
