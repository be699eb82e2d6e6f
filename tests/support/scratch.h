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

  [[nodiscard]] std::string path() const { return path_.text(); }
  [[nodiscard]] std::string operator/(const std::string& name) const {
    return (path_ / name).normal().text();
  }
  /// Each returns the file's whole path.
  std::string write(const std::string& name, const std::string& bytes);
  std::string writePng(const std::string& name, const Rgba& colour);

 private:
  Path path_;
};

inline std::string readFile(const Path& path) {
  return diskFiles().read(path);
}

inline OutputFile onDisk(const Path& path) {
  return {diskFiles(), path, {}};
}

/// An empty value removes the variable.
void setVariable(const char* name, const std::string& value);

/// Loads and bakes a scene's text.
Source sourceOf(const std::string& json);

}  // namespace ballrig
