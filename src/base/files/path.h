#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace ballrig {

/// A file or folder path, in UTF-8 on every platform. No method accesses the disk: FileSystem does that.
class Path {
 public:
  Path() = default;
  Path(std::string utf8) : text_(std::move(utf8)) {}
  Path(const char* utf8) : text_(utf8) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }

  /// For "maps/Boat.PNG": "maps", "Boat.PNG", "Boat", and ".png" in lower case.
  [[nodiscard]] Path parent() const;
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string stem() const;
  [[nodiscard]] std::string extension() const;
  [[nodiscard]] Path withExtension(std::string_view extension) const;

  /// Joins two paths. Returns just `child` if it is absolute.
  Path operator/(const Path& child) const;
  /// The path with "." and redundant ".." removed.
  [[nodiscard]] Path normal() const;
  /// This path relative to `folder`, or empty if there is no such path, as between two drives.
  [[nodiscard]] Path relativeTo(const Path& folder) const;
  /// Whether this is `folder` or lies under it, by their names alone.
  [[nodiscard]] bool isWithin(const Path& folder) const;
  /// The path with "/" separators on every platform.
  [[nodiscard]] std::string portableText() const;

  bool operator==(const Path&) const = default;

 private:
  std::string text_;
};

}  // namespace ballrig
