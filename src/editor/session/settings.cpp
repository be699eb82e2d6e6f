#include "editor/session/settings.h"

#include <algorithm>
#include <ostream>

#include "base/files/output_file.h"
#include "base/strings.h"
#include "base/text.h"
#include "course/course.h"
#include "formats/scenes/json.h"

namespace ballrig {

namespace {

/// A class that has gained or lost a step starts afresh.
std::string placeNameOf(const Course& course) {
  return excerpt(course.title.in(english())) + " / " + std::to_string(course.steps.size());
}

}  // namespace

Settings::Settings(FileSystem& files, const Path& folder)
    : files_(files), file_(folder.empty() ? folder : folder / "settings.json") {
  damaged_ = !read() && files.exists(file_);
}

bool Settings::read() {
  nlohmann::json json;
  try {
    json = parseJson(files_.read(file_));
  } catch (const std::exception&) {
    return false;
  }
  if (!json.is_object()) return false;
  // Read each setting separately, so that one bad value does not reset the others.
  if (json["recent"].is_array()) recentFiles_.clear();
  for (const auto& name : json["recent"].is_array() ? json["recent"] : nlohmann::json::array()) {
    if (name.is_string()) recentFiles_.emplace_back(name.get<std::string>());
  }
  for (const auto& place : json["places"].items()) {
    if (place.value().is_number_unsigned()) places_[place.key()] = place.value().get<std::size_t>();
  }
  preferences_ = {.theme = json["theme"] == "light" ? Theme::Light : Theme::Dark,
                  .fullEditor = json["editor"] == true};
  for (const std::string& code : languageCodes()) {
    if (json["language"] == code) preferences_.language = code;
  }
  if (json["scale"].is_number()) preferences_.scale = std::clamp(json["scale"].get<double>(), 0.5, 3.0);
  return true;
}

void Settings::change(const std::function<void(Preferences&)>& edit) {
  const Preferences own = preferences_;
  read();
  preferences_ = own;
  edit(preferences_);
  write();
}

std::size_t Settings::placeIn(const Course& course) const {
  const auto found = places_.find(placeNameOf(course));
  return found != places_.end() && found->second < course.steps.size() ? found->second : 0;
}

void Settings::keepPlace(const Course& course, std::size_t step) {
  if (placeIn(course) == step) return;
  read();
  places_[placeNameOf(course)] = step;
  write();
}

void Settings::noteRecentFile(const Path& path) {
  constexpr std::size_t kMostRecent = 8;
  // Another instance may have added recent files since the last read.
  read();
  const Path whole = files_.resolved(path);
  std::erase(recentFiles_, whole);
  recentFiles_.insert(recentFiles_.begin(), whole);
  recentFiles_.resize(std::min(recentFiles_.size(), kMostRecent));
  write();
}

void Settings::write() const {
  if (file_.empty()) return;
  try {
    std::vector<std::string> recent(recentFiles_.size());
    std::ranges::transform(recentFiles_, recent.begin(), &Path::text);
    const nlohmann::json json{{"recent", recent},
                              {"places", places_},
                              {"language", preferences_.language},
                              {"theme", preferences_.theme == Theme::Light ? "light" : "dark"},
                              {"scale", preferences_.scale},
                              {"editor", preferences_.fullEditor}};
    files_.makeFolders(file_.parent());
    OutputFile(files_, file_, {}).write([&](std::ostream& out) {
      out << json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    });
  } catch (const std::exception&) {
    return;
  }
}

}  // namespace ballrig
