#include "support/scratch.h"

#include <cstdlib>
#include <fstream>
#include <random>

#include "base/files/native_path.h"
#include "formats/images/image_file.h"
#include "importers/open.h"

namespace ballrig {

namespace fs = std::filesystem;

Scratch::Scratch() {
  fs::path folder;
  do {
    folder = fs::temp_directory_path() / ("ballrig-test-" + std::to_string(std::random_device()()));
  } while (!fs::create_directory(folder));
  path_ = diskFiles().resolved(fromNative(folder));
}

Scratch::~Scratch() {
  diskFiles().remove(path_);
}

std::string Scratch::write(const std::string& name, const std::string& bytes) {
  diskFiles().makeFolders((path_ / name).parent());
  std::ofstream(toNative(path_ / name), std::ios::binary) << bytes;
  return *this / name;
}

std::string Scratch::writePng(const std::string& name, const Rgba& colour) {
  Image image = Image::blank(8, 4);
  for (std::size_t i = 0; i < image.rgba.size(); ++i)
    image.rgba[i] = static_cast<std::uint8_t>(255 * colour[static_cast<int>(i % 4)]);
  return write(name, encodePng(image));
}

void setVariable(const char* name, const std::string& value) {
#ifdef _WIN32
  _putenv_s(name, value.c_str());
#else
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
#endif
}

Source sourceOf(const std::string& json) {
  Scratch scratch;
  Assets assets;
  return loadSource({.file = scratch.write("scene.json", json)}, {}, assets);
}

}  // namespace ballrig
