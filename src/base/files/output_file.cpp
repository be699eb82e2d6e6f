#include "base/files/output_file.h"

#include <fmt/format.h>
#include <random>

namespace ballrig {

namespace {

constexpr std::string_view kTemporaryPrefix = ".ballrig-";

void removeTemporary(FileSystem& files, const Path& path) {
  files.remove(path.withExtension(".tmp"));
  files.remove(path.withExtension(".lock"));
}

/// A lock ends with its process, so a temporary file whose lock is free was left by one that was killed.
void removeLeftovers(FileSystem& files, const Path& folder) {
  std::vector<FolderEntry> entries;
  try {
    entries = files.list(folder);
  } catch (const std::system_error&) {
    return;  // A drop box can be written to but not listed.
  }
  for (const FolderEntry& entry : entries) {
    if (!entry.name.starts_with(kTemporaryPrefix) || entry.isFolder || !isTemporaryFile(entry.name)) continue;
    const Path path = folder / entry.name;
    if (const FileLock lock = files.tryLock(path.withExtension(".lock"))) removeTemporary(files, path);
  }
}

}  // namespace

OutputFile::OutputFile(FileSystem& files, Path path, std::span<const Path> inputs)
    : files_(&files), path_(std::move(path)) {
  for (const Path& input : inputs) {
    if (files.sameFile(input, path_)) throw InputError({"error.replaces_input"}, {.file = path_.text()});
  }
}

void OutputFile::write(const FileSystem::Writer& writer) const {
  fill([&](const Path& temporary) { files_->write(temporary, writer); });
}

void OutputFile::fill(const std::function<void(const Path&)>& filler) const {
  try {
    // Resolving links first replaces the file that a link points to, and not the link.
    const Path target = files_->resolved(path_);
    if (files_->exists(target)) files_->requireWritable(target);
    const TemporaryFile temporary(*files_, target);
    filler(temporary.path());
    files_->moveOver(temporary.path(), target);
  } catch (const std::system_error& failure) {
    throw Error({"error.file_write", {causeOf(failure.code())}}, {.file = path_.text()});
  }
}

bool isTemporaryFile(const Path& path) {
  const std::string stem = path.stem();
  return stem.size() == kTemporaryPrefix.size() + 8 && stem.starts_with(kTemporaryPrefix) &&
         (path.extension() == ".tmp" || path.extension() == ".lock");
}

TemporaryFile::TemporaryFile(FileSystem& files, const Path& beside) : files_(files) {
  const Path folder = files.absolute(beside).parent();
  removeLeftovers(files, folder);
  // Another process may take a new lock for a leftover just before we hold it. Where the file system has no
  // locks, the last name is used without one, and nothing is ever taken for a leftover.
  for (int attempt = 0; attempt < 3; ++attempt) {
    if (!path_.empty()) removeTemporary(files, path_);
    path_ = folder / fmt::format("{}{:08x}.tmp", kTemporaryPrefix, std::random_device{}());
    lock_ = files.tryLock(path_.withExtension(".lock"));
    if (lock_ && files.exists(path_.withExtension(".lock"))) break;
  }
  try {
    files.write(path_, [](std::ostream&) {});
  } catch (...) {
    removeTemporary(files, path_);
    throw;
  }
}

TemporaryFile::~TemporaryFile() {
  removeTemporary(files_, path_);
}

}  // namespace ballrig
