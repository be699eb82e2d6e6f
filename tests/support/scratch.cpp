#include "support/scratch.h"

#include <cstdlib>
#include <fstream>

#include "formats/images/image_file.h"

namespace ballrig {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string name = (fs::temp_directory_path() / "ballrig-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = fs::canonical(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return *this / name;
}

std::string Scratch::writePng(const std::string& name, const Rgba& colour) {
  Image image = Image::blank(8, 4);
  for (std::size_t i = 0; i < image.rgba.size(); ++i)
    image.rgba[i] = static_cast<std::uint8_t>(255 * colour[static_cast<int>(i % 4)]);
  return write(name, encodePng(image));
}

Source sourceOf(const std::string& json) {
  Scratch scratch;
  Assets assets;
  return loadSource({.file = scratch.write("scene.json", json)}, {}, assets);
}

}  // namespace ballrig
