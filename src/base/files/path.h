#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace ballrig {

/// A file's or a folder's name, in UTF-8 on every system. Nothing here looks at a file: FileSystem does.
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

  /// `child` alone, if that is absolute.
  Path operator/(const Path& child) const;
  /// With no "." or needless "..".
  [[nodiscard]] Path normal() const;
  /// The way here from `folder`, or empty if there is none, as between two drives.
  [[nodiscard]] Path relativeTo(const Path& folder) const;
  /// With "/" between folders on every system.
  [[nodiscard]] std::string portableText() const;

  bool operator==(const Path&) const = default;

 private:
  std::string text_;
};

}  // namespace ballrig
