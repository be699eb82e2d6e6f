#include "base/files/output_file.h"

#include <fmt/format.h>
#include <random>

namespace ballrig {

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
  return path.name().starts_with(".ballrig-") && path.extension() == ".tmp";
}

TemporaryFile::TemporaryFile(FileSystem& files, const Path& beside)
    : files_(files), path_(beside.parent() / fmt::format(".ballrig-{:08x}.tmp", std::random_device{}())) {
  files.write(path_, [](std::ostream&) {});
}

}  // namespace ballrig
