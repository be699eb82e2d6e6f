#include "marking/submissions.h"

#include <algorithm>
#include <set>

#include "base/limits.h"
#include "base/strings.h"
#include "formats/images/image_file.h"
#include "formats/rigs/rig_file.h"
#include "formats/script_file.h"

namespace ballrig {

namespace {

class Gatherer {
 public:
  Gatherer(const FileSystem& files, const Progress& progress) : files_(files), progress_(progress) {}

  void addFile(const Path& path, std::optional<Message> refusal = {}) {
    if (found.files.size() == limits::kMarkedFiles)
      throw InputError({"error.mark_many", {limits::kMarkedFiles}});
    found.files.push_back({path, path.portableText(), {}, std::move(refusal)});
  }

  void addFolder(const Path& folder) {
    progress_.check();
    // A link may lead back to a folder above it.
    if (!visited_.insert(files_.resolved(folder).text()).second) return;
    std::vector<FolderEntry> entries;
    try {
      entries = files_.list(folder);
    } catch (const std::system_error& failure) {
      return addFile(folder, Message{"error.folder", {causeOf(failure.code())}});
    }
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::pair(lowercase(entry.name), entry.name); });
    for (const FolderEntry& entry : entries) {
      // macOS puts a ._NAME beside each file in an archive.
      if (entry.name.starts_with('.')) continue;
      const Path path = folder / entry.name;
      if (entry.isFolder) {
        addFolder(path);
      } else if (isRigOrScript(path)) {
        addFile(path);
      } else if (!isPartOfRig(path) && path.extension() != ".html") {
        found.passedOver.push_back(path.portableText());
      }
    }
  }

  Submissions found;

 private:
  const FileSystem& files_;
  const Progress& progress_;
  std::set<std::string> visited_;
};

}  // namespace

std::vector<std::string> submissionExtensions() {
  std::vector<std::string> extensions = rigExtensions();
  extensions.emplace_back(kScriptExtension);
  return extensions;
}

bool isRigOrScript(const Path& path) {
  return std::ranges::count(submissionExtensions(), path.extension()) > 0;
}

bool isPartOfRig(const Path& path) {
  return path.extension() == ".bin" || std::ranges::count(imageExtensions(), path.extension()) > 0;
}

Submissions gatherSubmissions(std::span<const Path> paths, const FileSystem& files,
                              const Progress& progress) {
  Gatherer gatherer(files, progress);
  for (const Path& path : paths) {
    const FileKind kind = files.status(path).kind;
    if (kind == FileKind::Missing)
      throw InputError(
          {"error.file_read", {causeOf(std::make_error_code(std::errc::no_such_file_or_directory))}},
          {.file = path.text()});
    kind == FileKind::Folder ? gatherer.addFolder(path) : gatherer.addFile(path);
  }
  if (gatherer.found.files.empty())
    throw InputError({"error.mark_none"}, {.file = paths.empty() ? "" : paths.front().text()});
  return std::move(gatherer.found);
}

}  // namespace ballrig
