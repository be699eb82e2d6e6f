#include "formats/images/image_file.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"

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

Image decodeImage(std::string_view bytes) {
  // Accept only PNG and JPEG. stb also reads formats with no signature, and could take garbage for one.
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8"))
    throw InputError({"error.image_format"});
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  Image image;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) == 0) {
    throw InputError({"error.image_damaged", {limits::kImageSidePx}});
  }
  if (std::max(image.width, image.height) > limits::kImageSidePx) {
    throw InputError({"error.image_size", {image.width, image.height, limits::kImageSidePx}});
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, size, &image.width, &image.height, &channels, Image::kChannels),
      stbi_image_free);
  if (!pixels) throw InputError({"error.image_damaged", {limits::kImageSidePx}});
  image.rgba.assign(pixels.get(), pixels.get() + image.offsetOf(0, image.height));
  return upright(std::move(image), bytes);
}

static void appendBytes(void* text, void* bytes, int count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

std::string encodePng(const Image& image) {
  std::string png;
  if (stbi_write_png_to_func(appendBytes, &png, image.width, image.height, Image::kChannels,
                             image.rgba.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

std::string encodeJpeg(const Image& image) {
  constexpr int kQuality = 85;
  std::string jpeg;
  if (stbi_write_jpg_to_func(appendBytes, &jpeg, image.width, image.height, Image::kChannels,
                             image.rgba.data(), kQuality) == 0)
    throw std::bad_alloc();
  return jpeg;
}

glm::ivec2 parsePictureSize(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto side = [&](const std::string& word) {
    const double number = parseNumber(word).value_or(0);
    if (cross == std::string::npos || number < 1 || number > limits::kImageSidePx ||
        number != std::floor(number)) {
      throw InputError({"error.option_size", {excerpt(text), limits::kImageSidePx}});
    }
    return static_cast<int>(number);
  };
  return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

std::vector<std::string> imageExtensions() {
  return {".png", ".jpg", ".jpeg"};
}

}  // namespace ballrig
