#include "base/files/files.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "base/system/system.h"

namespace ballrig {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throwLastSystemError() {
  throw std::system_error(errno != 0 ? errno : EIO, std::generic_category());
}

}  // namespace

TemporaryFile::TemporaryFile(const fs::path& beside)
    : path_(beside.parent_path() / fmt::format(".ballrig-{:08x}.tmp", std::random_device{}())) {
  if (!std::ofstream(path_)) throwLastSystemError();
}

TemporaryFile::~TemporaryFile() {
  std::error_code ignored;
  fs::remove(path_, ignored);
}

std::string readFile(const fs::path& path) {
  const Location where{.file = path.string()};
  const auto refuseSize = [&] { throw InputError({"error.file_size", {limits::kFileBytes >> 20U}}, where); };
  std::error_code failure;
  if (fs::is_directory(path, failure)) throw InputError({"error.file_is_folder"}, where);
  const auto size = fs::file_size(path, failure);
  if (!failure && size > limits::kFileBytes) refuseSize();

  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  bytes.reserve(failure ? 0 : size);
  std::array<char, 1U << 16U> block{};
  // A pipe has no size to ask for, so the limit is also checked while reading.
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > limits::kFileBytes) refuseSize();
  }
  if (!file.eof())
    throw InputError({"error.file_read", {causeOf(std::error_code(errno, std::generic_category()))}}, where);
  return bytes;
}

void replaceFile(const fs::path& path, const std::function<void(const fs::path&)>& fill) {
  try {
    // Resolving links first replaces the file that a link points to, and not the link.
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const bool replacing = fs::exists(target);
    if (replacing) requireWritable(target);

    const TemporaryFile temporary(target);
    fill(temporary.path());
    // Without this a power cut soon after the rename can leave an empty file.
    flushToDisk(temporary.path());
    // A memory stick's file system may have no permissions to keep.
    std::error_code ignored;
    if (replacing) fs::permissions(temporary.path(), fs::status(target).permissions(), ignored);
    fs::rename(temporary.path(), target);
  } catch (const std::system_error& failure) {
    throw Error({"error.file_write", {causeOf(failure.code())}}, {.file = path.string()});
  }
}

void writeAtomically(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  replaceFile(path, [&](const fs::path& temporary) {
    std::ofstream out(temporary, std::ios::binary);
    write(out);
    out.close();
    if (!out) throwLastSystemError();
  });
}

std::string extensionOf(const fs::path& path) {
  return lowercase(path.extension().string());
}

}  // namespace ballrig
