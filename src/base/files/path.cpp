#include "base/files/path.h"

#include "base/files/native_path.h"
#include "base/strings.h"

namespace ballrig {

Path Path::parent() const {
  return fromNative(toNative(*this).parent_path());
}

std::string Path::name() const {
  return fromNative(toNative(*this).filename());
}

std::string Path::stem() const {
  return fromNative(toNative(*this).stem());
}

std::string Path::extension() const {
  return lowercase(fromNative(toNative(*this).extension()));
}

Path Path::withExtension(std::string_view extension) const {
  return fromNative(toNative(*this).replace_extension(extension));
}

Path Path::operator/(const Path& child) const {
  return fromNative(toNative(*this) / toNative(child));
}

Path Path::normal() const {
  return fromNative(toNative(*this).lexically_normal());
}

Path Path::relativeTo(const Path& folder) const {
  return fromNative(toNative(*this).lexically_relative(toNative(folder)));
}

bool Path::isWithin(const Path& folder) const {
  const std::filesystem::path between = toNative(*this).lexically_relative(toNative(folder));
  return !between.empty() && *between.begin() != "..";
}

std::string Path::portableText() const {
  const std::u8string text = toNative(*this).generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace ballrig
