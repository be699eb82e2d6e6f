#include "base/files/file_system.h"

#include "base/limits.h"

namespace ballrig {

std::uint64_t contentHashOf(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

std::string FileSystem::read(const Path& path) const {
  const Location where{.file = path.text()};
  const FileStatus found = status(path);
  if (found.kind == FileKind::Folder) throw InputError({"error.file_is_folder"}, where);
  try {
    // A pipe's size is unknown in advance, so the limit is checked after reading too.
    if (found.bytes <= limits::kFileBytes) {
      std::string bytes = readBytes(path, limits::kFileBytes);
      if (bytes.size() <= limits::kFileBytes) return bytes;
    }
  } catch (const std::system_error& failure) {
    throw InputError({"error.file_read", {causeOf(failure.code())}}, where);
  }
  throw InputError({"error.file_size", {limits::kFileBytes >> 20U}}, where);
}

}  // namespace ballrig
