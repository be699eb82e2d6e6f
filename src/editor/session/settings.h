#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/files/file_system.h"
#include "scene/palette.h"

namespace ballrig {

struct Preferences {
  std::string language{};  ///< One of languageCodes(); empty for the system's.
  Theme theme = Theme::Dark;
  double scale = 1;  ///< Of the interface, beyond what suits the window.

  bool operator==(const Preferences&) const = default;
};

/// What the program remembers between runs, in `settings.json`. It is a convenience, so a file that is
/// missing, damaged or cannot be written stops nothing.
class Settings {
 public:
  /// With an empty folder, nothing is kept.
  Settings(FileSystem& files, const Path& folder);

  [[nodiscard]] const Path& file() const { return file_; }
  /// The file was there at the start, and could not be read.
  [[nodiscard]] bool damaged() const { return damaged_; }

  /// The newest first.
  [[nodiscard]] const std::vector<Path>& recentFiles() const { return recentFiles_; }
  void noteRecentFile(const Path& path);

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  void change(const std::function<void(Preferences&)>& edit);

 private:
  /// Returns whether it could.
  bool read();
  void write() const;

  FileSystem& files_;
  Path file_;
  std::vector<Path> recentFiles_;
  Preferences preferences_;
  bool damaged_ = false;
};

}  // namespace ballrig
