#include "lessons/assets.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "formats/images/image_file.h"
#include "formats/web_text.h"

namespace ballrig {

std::shared_ptr<const Image> Assets::builtIn(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Image>& image = builtIn_[name];
  if (!image) image = std::make_shared<const Image>(decodeImage(embeddedFile("assets/" + name + ".png")));
  return image;
}

std::shared_ptr<const Image> Assets::imageOr(const std::string& builtInName, const Document& document,
                                             FileKey key, std::vector<InputError>& warnings) {
  try {
    const std::string& named = document[key];
    if (isDataUri(named))
      return getOrCreate<Image>(named, {}, [&] { return withReducedCopy(decodeImage(dataOfUri(named))); });
    if (!named.empty()) return image(named);
  } catch (const InputError& error) {
    warnings.emplace_back(Message{"plain", {error.asArgument()}}, Location{.key = key});
  }
  return builtIn(builtInName);
}

std::shared_ptr<const Image> Assets::image(const Path& path) {
  return getOrCreate<Image>("image", {path},
                            [&] { return withReducedCopy(files_.parse(path, decodeImage)); });
}

std::shared_ptr<const void> Assets::cached(std::string name, const std::vector<Path>& files,
                                           const std::function<std::shared_ptr<const void>()>& make) {
  // Cache entries: enough for all the files of one scene.
  constexpr std::size_t kKept = 8;
  for (const Path& file : files) {
    const FileStatus status = files_.status(file);
    name += fmt::format("\n{}\n{} {}", file.text(), status.modified.time_since_epoch().count(), status.bytes);
  }
  std::unique_lock lock(mutex_);
  const auto found = std::ranges::find_if(latest_, [&](const auto& entry) { return entry.first == name; });
  if (found != latest_.end()) {
    latest_.splice(latest_.begin(), latest_, found);
    return found->second;
  }
  // Unlocked so that a slow read does not block the UI thread.
  lock.unlock();
  std::shared_ptr<const void> result = make();
  lock.lock();
  latest_.emplace_front(std::move(name), result);
  if (latest_.size() > kKept) latest_.pop_back();
  return result;
}

}  // namespace ballrig
