#pragma once

#include <filesystem>
#include <vector>

namespace ballrig {

/// What the program remembers between runs, in `settings.json`. It is a convenience, so a file that is
/// missing, damaged or cannot be written is never an error.
class Settings {
 public:
  /// With an empty folder, nothing is kept.
  explicit Settings(const std::filesystem::path& folder);

  /// The newest first.
  [[nodiscard]] const std::vector<std::filesystem::path>& recentFiles() const { return recentFiles_; }
  void noteRecentFile(const std::filesystem::path& path);

 private:
  void read();

  std::filesystem::path file_;
  std::vector<std::filesystem::path> recentFiles_;
};

}  // namespace ballrig
