#include "editor/jobs/autosave_slots.h"

#include <fmt/format.h>
#include <algorithm>
#include <random>

#include "formats/scenes/json.h"

namespace ballrig {

namespace {

/// The scene matters more than its name, so a damaged `origin.json` only makes it untitled.
Origin readOrigin(const FileSystem& files, const Path& folder) {
  try {
    const nlohmann::json json = parseJson(files.read(folder / "origin.json"));
    const Path file = json.at("file").get<std::string>();
    return {.preset = Origin::named(json.at("preset").get<std::string>()).preset,
            .file = file,
            .importedFrom = json.value("imported_from", ""),
            .contentHash = json.value("content_hash", std::size_t{0}),
            .imported = json.value("imported", file.extension() != ".json")};
  } catch (const std::exception&) {
    return {};
  }
}

}  // namespace

void writeOrigin(FileSystem& files, const Path& folder, const Origin& origin) {
  const nlohmann::json json{{"preset", origin.preset},
                            {"file", origin.file.empty() ? "" : files.absolute(origin.file).text()},
                            {"imported_from", origin.importedFrom.text()},
                            {"content_hash", origin.contentHash},
                            {"imported", origin.imported}};
  OutputFile(files, folder / "origin.json", {}).write([&](std::ostream& out) {
    out << json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  });
}

AutosaveSlots::AutosaveSlots(FileSystem& files, Path folder, std::string mainFile)
    : files_(files), folder_(std::move(folder)), mainFile_(std::move(mainFile)) {
  try {
    for (const FolderEntry& entry : files.list(folder_)) {
      const Path slot = folder_ / entry.name;
      // A folder with no work yet may be one that its owner is just about to lock.
      const FileStatus work = files.status(slot / mainFile_);
      if (work.kind == FileKind::Missing) continue;
      if (FileLock lock = files.tryLock(slot / "lock"))
        orphans_.push_back({slot, std::move(lock), readOrigin(files, slot), work.modified});
    }
  } catch (const std::system_error&) {
    return;  // Nothing has been autosaved yet.
  }
  std::ranges::sort(orphans_, std::greater(), &AutosaveSlot::written);
}

const Path& AutosaveSlots::ownFolder() {
  if (own_) return own_->folder;
  std::random_device random;
  const Path folder = folder_ / fmt::format("{:08x}{:08x}", random(), random());
  files_.makeFolders(folder);
  FileLock lock = files_.tryLock(folder / "lock");
  if (!lock) throw std::system_error(std::make_error_code(std::errc::no_lock_available));
  return own_.emplace(AutosaveSlot{folder, std::move(lock)}).folder;
}

void AutosaveSlots::remove(AutosaveSlot& slot) {
  // The work goes first, so that no other process offers it. Windows keeps the folder while the lock is held.
  files_.remove(slot.folder / mainFile_);
  slot.lock.reset();
  files_.remove(slot.folder);
}

void AutosaveSlots::removeOwn() {
  if (own_) remove(*own_);
  own_.reset();
}

void AutosaveSlots::adopt(std::size_t index) {
  removeOwn();
  own_ = std::move(orphans_.at(index));
  orphans_.erase(orphans_.begin() + static_cast<std::ptrdiff_t>(index));
}

void AutosaveSlots::discard(std::size_t index) {
  remove(orphans_.at(index));
  orphans_.erase(orphans_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace ballrig
