#include "editor/jobs/autosave.h"

#include <ostream>
#include <utility>

#include "importers/open.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace {

constexpr const char* kBakedFile = "scene.json";
constexpr const char* kLatestFile = "latest.json";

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
  writeOrigin(files, folder, origin);
  saveScene(baked, {files, folder / kBakedFile, {}});
  if (latest == baked.document) return files.remove(folder / kLatestFile);
  saveScene({latest}, {files, folder / kLatestFile, {}});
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
    : slots(files, stateFolder.empty() ? stateFolder : stateFolder / "autosave", kBakedFile),
      files_(files),
      tasks_(tasks) {}

void Autosave::update(const Workspace& work, const Take& lastBaked) {
  if (!slots.usable() || !writing_.endsWithin({})) return;
  try {
    if (busy()) writing_.take();

    if (!work.edits.history.unsaved()) return forget();
    const std::pair documents(lastBaked.document(), work.edits.staged());
    if (std::exchange(written_, documents) == documents) return;
    writing_ = tasks_.start(
        [&files = files_, folder = slots.ownFolder(), origin = work.file.origin,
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
  slots.removeOwn();
  written_.reset();
}

void Autosave::recover(std::size_t index, RecoveredScene work, Editor& editor) {
  work.source.origin = slots.orphans().at(index).origin;
  editor.open(work.source);
  // Apply the latest edits as an undo step, since they may fail to bake.
  if (work.latest) editor.edits.history.change(*work.latest);
  editor.edits.history.endGesture();
  editor.edits.history.markUnsaved();
  forget();
  slots.adopt(index);
  written_.emplace(editor.take().document(), editor.document());
}

}  // namespace ballrig
