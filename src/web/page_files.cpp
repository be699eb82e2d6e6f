#include "web/page_files.h"

#include <algorithm>
#include <ostream>
#include "base/files/output_file.h"
#include "base/limits.h"

namespace ballrig {

namespace {

constexpr const char* kGivenFolders = "/.folders";

}  // namespace

void PageFiles::write(const Path& path, std::string_view bytes) {
  OutputFile(files_, path, {}).write([&](std::ostream& out) { out << bytes; });
}

void PageFiles::restore(const Path& path, std::string_view bytes, std::chrono::milliseconds age) {
  files_.makeFolders(path.parent());
  write(path, bytes);
  files_.setModified(path, std::chrono::file_clock::now() - age);
  stored_[path.portableText()] = files_.status(path).modified;
}

Path PageFiles::add(const std::string& name, std::string_view bytes) {
  Path path = Path(name).name();
  write(path, bytes);
  return path;
}

Path PageFiles::addInFolder(const std::string& name, std::string_view bytes) {
  Path path = Path(kGivenFolders) / name;
  files_.makeFolders(path.parent());
  write(path, bytes);
  return path;
}

Path PageFiles::folderOf(const std::string& name) {
  return Path(kGivenFolders) / name.substr(0, name.find('/'));
}

void PageFiles::listInto(Times& times, const Path& folder) const {
  if (!files_.exists(folder) || folder == Path(kGivenFolders)) return;
  for (const FolderEntry& entry : files_.list(folder)) {
    const Path path = folder / entry.name;
    const FileStatus status = files_.status(path);
    if (entry.isFolder) listInto(times, path);
    // Locks and unfinished outputs are empty.
    if (status.bytes > 0 && status.bytes <= limits::kFileBytes) times[path.portableText()] = status.modified;
  }
}

void PageFiles::updateStore() {
  Times wanted;
  listInto(wanted, kStateFolder);
  listInto(wanted, wanted.empty() ? kSettingsFolder : "/");
  for (const auto& [path, modified] : wanted) {
    const auto stored = stored_.find(path);
    if (stored == stored_.end() || stored->second != modified) page_.store(path, files_.read(path));
  }
  for (const auto& stored : stored_) {
    if (!wanted.contains(stored.first)) page_.unstore(stored.first);
  }
  stored_ = std::move(wanted);
}

}  // namespace ballrig
