#include "lessons/assets.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "formats/image_file.h"

namespace ballrig {

std::shared_ptr<const Image> Assets::checker() {
  const std::scoped_lock lock(mutex_);
  if (!checker_) checker_ = std::make_shared<const Image>(decodeImage(embeddedFile("assets/checker.png")));
  return checker_;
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
