#pragma once

#include <filesystem>
#include <string>

#include "lessons/source.h"

namespace ballrig {

/// A folder that is removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(const std::string& name) const { return (path_ / name).string(); }
  /// Each returns the file's whole path.
  std::string write(const std::string& name, const std::string& bytes);
  std::string writePng(const std::string& name, const Rgba& colour);

 private:
  std::filesystem::path path_;
};

/// Loads and bakes a scene's text.
Source sourceOf(const std::string& json);

}  // namespace ballrig
