#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/files/file_system.h"
#include "scene/palette.h"

namespace ballrig {

struct Course;

struct Preferences {
  std::string language{};  ///< One of languageCodes(); empty for the system's.
  Theme theme = Theme::Dark;
  double scale = 1;  ///< The interface scale, multiplied by the automatic scale for the window.

  bool fullEditor = false;  ///< Or else the few controls of the first screen.

  bool operator==(const Preferences&) const = default;
};

/// What the program remembers between runs, in `settings.json`. Settings are a convenience, so a missing,
/// damaged or unwritable file is never fatal.
class Settings {
 public:
  /// If `folder` is empty, nothing is saved.
  Settings(FileSystem& files, const Path& folder);

  [[nodiscard]] const Path& file() const { return file_; }
  /// Whether the file existed at startup but could not be read.
  [[nodiscard]] bool damaged() const { return damaged_; }

  /// The newest first.
  [[nodiscard]] const std::vector<Path>& recentFiles() const { return recentFiles_; }
  void noteRecentFile(const Path& path);

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  void change(const std::function<void(Preferences&)>& edit);

  /// The step at which a learner left a class, or 0.
  [[nodiscard]] std::size_t placeIn(const Course& course) const;
  void keepPlace(const Course& course, std::size_t step);

 private:
  /// Returns false if the file is missing or damaged.
  bool read();
  void write() const;

  FileSystem& files_;
  Path file_;
  std::vector<Path> recentFiles_;
  Preferences preferences_;
  std::map<std::string, std::size_t> places_;
  bool damaged_ = false;
};

}  // namespace ballrig
