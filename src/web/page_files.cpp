#include "web/page_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <random>

#include "base/files/output_file.h"
#include "base/limits.h"

namespace ballrig {
namespace {

constexpr const char* kGivenFolders = "/.folders";
constexpr const char* kFilesInSlot = "files";

}  // namespace

Path PageFiles::add(const Path& path, std::string_view bytes) {
  files_.makeFolders(files_.absolute(path).parent());
  OutputFile(files_, path, {}).write([&](std::ostream& out) { out << bytes; });
  return path;
}

void PageFiles::restore(const Path& path, std::string_view bytes, std::chrono::milliseconds age) {
  add(path, bytes);
  files_.setModified(path, std::chrono::file_clock::now() - age);
  stored_[path.portableText()] = {path.portableText(), files_.status(path).modified};
  restoredSlots_.insert(path.parent().name());
}

Path PageFiles::newFolder() {
  return Path(kGivenFolders) / fmt::format("{:08x}", std::random_device()());
}

void PageFiles::unpack(const Path& slot) {
  if (!files_.exists(slot / kFilesInSlot)) return;
  for (const FolderEntry& entry : files_.list(slot / kFilesInSlot))
    add(entry.name, files_.read(slot / kFilesInSlot / entry.name));
}

void PageFiles::listInto(Store& store, const Path& folder) const {
  if (!files_.exists(folder)) return;
  for (const FolderEntry& entry : files_.list(folder)) {
    const Path path = folder / entry.name;
    const FileStatus status = files_.status(path);
    if (entry.isFolder && folder != "/") listInto(store, path);
    // Skip empty files, which are locks or unfinished outputs.
    if (status.bytes > 0 && status.bytes <= limits::kFileBytes)
      store[path.portableText()] = {path.portableText(), status.modified};
  }
}

void PageFiles::updateStore() {
  Store wanted;
  listInto(wanted, kStateFolder);
  const auto own = std::ranges::find_if(wanted, [&](const auto& stored) {
    return !restoredSlots_.contains(stored.second.file.parent().name());
  });
  if (own != wanted.end()) {
    const Path folder = own->second.file.parent() / kFilesInSlot;
    Store users;
    listInto(users, "/");
    for (const auto& user : users) wanted[(folder / user.second.file.name()).portableText()] = user.second;
  }
  listInto(wanted, kSettingsFolder);
  for (const auto& [path, file] : wanted) {
    const auto stored = stored_.find(path);
    if (stored == stored_.end() || stored->second != file) page_.store(path, files_.read(file.file));
  }
  for (const auto& stored : stored_) {
    if (!wanted.contains(stored.first)) page_.unstore(stored.first);
  }
  stored_ = std::move(wanted);
}

}  // namespace ballrig
