#include "lessons/assets.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "formats/image_file.h"

namespace ballrig {

std::shared_ptr<const Image> Assets::builtIn(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Image>& image = builtIn_[name];
  if (!image) image = std::make_shared<const Image>(decodeImage(embeddedFile("assets/" + name + ".png")));
  return image;
}

std::shared_ptr<const Image> Assets::imageOr(const std::string& builtInName, const Document& document,
                                             const std::string& key, std::vector<InputError>& warnings) {
  try {
    if (!document.text(key).empty()) return image(document.text(key));
  } catch (const InputError& error) {
    warnings.emplace_back(Message{"plain", {error.asArgument()}}, Location{.key = key});
  }
  return builtIn(builtInName);
}

std::shared_ptr<const Image> Assets::image(const std::filesystem::path& path) {
  const std::scoped_lock lock(mutex_);
  std::error_code failure;
  const auto written = std::filesystem::last_write_time(path, failure);
  if (latest_ && path == latestPath_ && written == latestWritten_) return latest_;
  try {
    latest_ = std::make_shared<const Image>(decodeImage(readFile(path)));
  } catch (const InputError& error) {
    throw error.inFile(path.string());
  }
  latestPath_ = path;
  latestWritten_ = written;
  return latest_;
}

}  // namespace ballrig
