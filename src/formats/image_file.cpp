#include "formats/image_file.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <memory>
#include <ostream>

#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"

namespace ballrig {

Image decodeImage(std::string_view bytes) {
  // stb reads other formats too, some of them with no signature to tell them from garbage.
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
  return image;
}

void savePng(const Image& image, const std::filesystem::path& path) {
  writeAtomically(path, [&](std::ostream& out) {
    const auto append = [](void* stream, void* bytes, int count) {
      static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes), count);
    };
    if (stbi_write_png_to_func(append, &out, image.width, image.height, Image::kChannels, image.rgba.data(),
                               0) == 0) {
      throw std::bad_alloc();
    }
  });
}

}  // namespace ballrig
