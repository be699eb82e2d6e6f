#include "formats/images/orientation.h"

#include <libexif/exif-data.h>
#include <algorithm>
#include <memory>

namespace ballrig {

namespace {

/// The EXIF orientation tag, from 1 (upright) to 8.
int orientationOf(std::string_view jpeg) {
  const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(jpeg.data()),
                              static_cast<unsigned>(jpeg.size())),
      exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
}

}  // namespace

Image upright(Image stored, std::string_view jpeg) {
  const int orientation = orientationOf(jpeg);
  if (orientation < 2 || orientation > 8) return stored;
  const bool transposed = orientation >= 5;
  const bool flipsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flipsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image =
      Image::blank(transposed ? stored.height : stored.width, transposed ? stored.width : stored.height);
  for (int y = 0; y < stored.height; ++y) {
    for (int x = 0; x < stored.width; ++x) {
      const int across = flipsX ? stored.width - 1 - x : x;
      const int down = flipsY ? stored.height - 1 - y : y;
      std::copy_n(&stored.rgba[stored.offsetOf(x, y)], Image::kChannels,
                  &image.rgba[transposed ? image.offsetOf(down, across) : image.offsetOf(across, down)]);
    }
  }
  return image;
}

}  // namespace ballrig
