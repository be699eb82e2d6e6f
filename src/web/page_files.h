#pragma once

#include <chrono>
#include <map>
#include "base/files/memory_files.h"
#include "web/page.h"

namespace ballrig {

/// The page's files, in memory. The user's are all in one folder, so that a scene or a clip finds the others
/// by name.
class PageFiles {
 public:
  static constexpr const char* kSettingsFolder = "/.settings";
  static constexpr const char* kStateFolder = "/.state";

  explicit PageFiles(Page& page) : page_(page) {}

  [[nodiscard]] FileSystem& files() { return files_; }
  /// Brings back a file that was given to Page::store(), `age` ago.
  void restore(const Path& path, std::string_view bytes, std::chrono::milliseconds age);
  /// A file that the user has picked or dropped. It replaces any of that name.
  Path add(const std::string& name, std::string_view bytes);
  /// A file of a folder that the user has picked or dropped; `name` starts with that folder's. Returns the
  /// file. Such files are students' work, and are never stored.
  Path addInFolder(const std::string& name, std::string_view bytes);
  /// The folder that addInFolder() makes for `name`.
  static Path folderOf(const std::string& name);
  /// Brings the browser's store up to date. It holds the settings and the autosaves, and while there is an
  /// autosave also the user's files, which that may need.
  void updateStore();

 private:
  using Times = std::map<std::string, std::chrono::file_clock::time_point>;

  void write(const Path& path, std::string_view bytes);
  void listInto(Times& times, const Path& folder) const;

  Page& page_;
  MemoryFiles files_;
  Times stored_;
};

}  // namespace ballrig
