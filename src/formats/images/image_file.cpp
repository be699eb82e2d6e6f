#include "formats/images/image_file.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <cmath>
#include <memory>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/images/orientation.h"

namespace ballrig {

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
