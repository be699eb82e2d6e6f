#include "editor/settings.h"

#include <ostream>

#include "base/files.h"
#include "formats/json.h"

namespace ballrig {

namespace fs = std::filesystem;

Settings::Settings(const fs::path& folder) : file_(folder.empty() ? folder : folder / "settings.json") {
  read();
}

void Settings::read() {
  try {
    const auto names = parseJson(readFile(file_)).at("recent").get<std::vector<std::string>>();
    recentFiles_.assign(names.begin(), names.end());
  } catch (const std::exception&) {
    return;
  }
}

void Settings::noteRecentFile(const fs::path& path) {
  constexpr std::size_t kMostRecent = 8;
  // Another copy of the program may have added some since.
  read();
  std::error_code failure;
  const fs::path whole = fs::weakly_canonical(fs::absolute(path, failure), failure);
  if (failure) return;
  std::erase(recentFiles_, whole);
  recentFiles_.insert(recentFiles_.begin(), whole);
  recentFiles_.resize(std::min(recentFiles_.size(), kMostRecent));
  if (file_.empty()) return;
  try {
    const nlohmann::json json{{"recent", std::vector<std::string>(recentFiles_.begin(), recentFiles_.end())}};
    fs::create_directories(file_.parent_path());
    writeAtomically(file_, [&](std::ostream& out) {
      out << json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    });
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace ballrig
