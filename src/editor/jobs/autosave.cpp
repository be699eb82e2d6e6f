#include "editor/jobs/autosave.h"

#include <fmt/format.h>
#include <algorithm>
#include <ostream>
#include <random>
#include <utility>

#include "formats/scenes/json.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

constexpr const char* kBakedFile = "scene.json";
constexpr const char* kLatestFile = "latest.json";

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

/// Empty if `latest.json` is missing or damaged: the last baked scene is still worth recovering.
std::optional<Document> readLatest(const FileSystem& files, const Path& folder, const Schema& schema) {
  try {
    const Document latest =
        parseScene(files.read(folder / kLatestFile), {files, folder}, std::array{&schema}).document;
    static_cast<void>(latest.timing());
    return latest;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void write(FileSystem& files, const Path& folder, const Origin& origin, const SceneFile& baked,
           const Document& latest) {
  const nlohmann::json json{{"preset", origin.preset},
                            {"file", origin.file.empty() ? "" : files.absolute(origin.file).text()},
                            {"imported_from", origin.importedFrom.text()},
                            {"content_hash", origin.contentHash},
                            {"imported", origin.imported}};
  OutputFile(files, folder / "origin.json", {}).write([&](std::ostream& out) {
    out << json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  });
  saveScene(baked, {files, folder / kBakedFile, {}});
  if (latest == baked.document) return files.remove(folder / kLatestFile);
  saveScene({latest}, {files, folder / kLatestFile, {}});
}

void removeSlot(FileSystem& files, AutosaveSlot& slot) {
  // The scene goes first, so that no other process offers it. Windows keeps the folder while the lock is
  // held.
  files.remove(slot.folder / kBakedFile);
  slot.lock.reset();
  files.remove(slot.folder);
}

}  // namespace

RecoveredScene loadRecoveredScene(const Path& folder, Assets& assets, const Progress& progress) {
  try {
    const Source source = loadSource({.file = folder / kBakedFile}, {}, assets, progress);
    return {source, readLatest(assets.files(), folder, source.take->document().schema())};
  } catch (const InputError& error) {
    throw InputError({"error.recovery", {error.asArgument()}});
  }
}

Autosave::Autosave(FileSystem& files, TaskRunner& tasks, const Path& stateFolder)
    : files_(files), tasks_(tasks), folder_(stateFolder.empty() ? stateFolder : stateFolder / "autosave") {
  try {
    for (const FolderEntry& entry : files.list(folder_)) {
      const Path slot = folder_ / entry.name;
      // A folder with no scene yet may be one that its owner is just about to lock.
      const FileStatus scene = files.status(slot / kBakedFile);
      if (scene.kind == FileKind::Missing) continue;
      if (FileLock lock = files.tryLock(slot / "lock"))
        orphans_.push_back({slot, std::move(lock), readOrigin(files, slot), scene.modified});
    }
  } catch (const std::system_error&) {
    return;  // Nothing has been autosaved yet.
  }
  std::ranges::sort(orphans_, std::greater(), &AutosaveSlot::written);
}

const AutosaveSlot& Autosave::ownSlot() {
  if (own_) return *own_;
  std::random_device random;
  const Path folder = folder_ / fmt::format("{:08x}{:08x}", random(), random());
  files_.makeFolders(folder);
  FileLock lock = files_.tryLock(folder / "lock");
  if (!lock) throw std::system_error(std::make_error_code(std::errc::no_lock_available));
  return own_.emplace(AutosaveSlot{folder, std::move(lock)});
}

void Autosave::update(const Workspace& work, const Take& lastBaked) {
  if (folder_.empty() || !writing_.endsWithin({})) return;
  try {
    if (busy()) writing_.take();

    if (!work.edits.history.unsaved()) return forget();
    const std::pair documents(lastBaked.document(), work.edits.staged());
    if (std::exchange(written_, documents) == documents) return;
    writing_ = tasks_.start(
        [&files = files_, folder = ownSlot().folder, origin = work.file.origin,
         baked = SceneFile{documents.first, work.view, work.file.extras},
         latest = documents.second](const Progress&) { write(files, folder, origin, baked, latest); });
  } catch (const std::exception& failure) {
    if (!std::exchange(warned_, true)) throw Error({"error.autosave", {causeOf(failure)}});
  }
}

void Autosave::flush(const Workspace& work, const Take& lastBaked) {
  // Writes again whatever became of the last write, since the disk may have room by now.
  writing_.wait();
  writing_ = {};
  written_.reset();
  update(work, lastBaked);
  writing_.wait();
}

void Autosave::forget() {
  writing_.wait();
  writing_ = {};
  if (own_) removeSlot(files_, *own_);
  own_.reset();
  written_.reset();
}

void Autosave::recover(std::size_t index, RecoveredScene work, Editor& editor) {
  work.source.origin = orphans_.at(index).origin;
  editor.open(work.source);
  // Apply the latest edits as an undo step, since they may fail to bake.
  if (work.latest) editor.edits.history.change(*work.latest);
  editor.edits.history.endGesture();
  editor.edits.history.markUnsaved();
  // Take over the orphan's folder, so that there is always a copy on disk.
  forget();
  own_ = std::move(orphans_[index]);
  written_.emplace(editor.take().document(), editor.document());
  orphans_.erase(orphans_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Autosave::discard(std::size_t index) {
  removeSlot(files_, orphans_.at(index));
  orphans_.erase(orphans_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace ballrig
