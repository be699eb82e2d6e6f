#include "editor/jobs/autosave.h"

#include <fmt/format.h>
#include <algorithm>
#include <ostream>
#include <random>
#include <utility>

#include "base/files/files.h"
#include "formats/scenes/json.h"
#include "lessons/catalogue.h"

namespace ballrig {

namespace fs = std::filesystem;

namespace {

constexpr const char* kBakedFile = "scene.json";
constexpr const char* kLatestFile = "latest.json";

void remove(const AutosaveSlot& slot) {
  std::error_code ignored;
  fs::remove_all(slot.folder, ignored);
}

/// The work matters more than its name, so a damaged record only makes it untitled.
Origin readOrigin(const fs::path& folder) {
  try {
    const nlohmann::json json = parseJson(readFile(folder / "origin.json"));
    return {Origin::named(json.at("preset").get<std::string>()).preset, json.at("file").get<std::string>()};
  } catch (const std::exception&) {
    return {};
  }
}

/// If those edits are damaged, the scene from before them is still worth having.
std::optional<Document> readLatest(const fs::path& folder, const Schema& schema) {
  try {
    const Document latest = parseScene(readFile(folder / kLatestFile), folder, std::array{&schema}).document;
    static_cast<void>(latest.timing());
    return latest;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void write(const fs::path& folder, const Origin& origin, const SceneFile& baked, const Document& latest) {
  const nlohmann::json json{{"preset", origin.preset},
                            {"file", origin.file.empty() ? "" : fs::absolute(origin.file).string()}};
  writeAtomically(folder / "origin.json", [&](std::ostream& out) {
    out << json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  });
  saveScene(baked, folder / kBakedFile);
  if (latest != baked.document) return saveScene({latest}, folder / kLatestFile);
  fs::remove(folder / kLatestFile);
}

}  // namespace

RecoveredScene loadRecoveredScene(const fs::path& folder, Assets& assets, const Progress& progress) {
  try {
    const Source source = loadSource({.file = folder / kBakedFile}, {}, assets, progress);
    return {source, readLatest(folder, source.take->document().schema())};
  } catch (const InputError& error) {
    throw InputError({"error.recovery", {error.asArgument()}});
  }
}

Autosave::Autosave(const fs::path& stateFolder)
    : folder_(stateFolder.empty() ? stateFolder : stateFolder / "autosave") {
  std::error_code failure;
  for (auto it = fs::directory_iterator(folder_, failure); !failure && it != fs::directory_iterator();
       it.increment(failure)) {
    // A folder with no scene yet may be one that its owner is just about to lock.
    std::error_code missing;
    const auto written = fs::last_write_time(it->path() / kBakedFile, missing);
    if (missing) continue;
    if (auto lock = FileLock::tryTake(it->path() / "lock"))
      orphans_.push_back({it->path(), std::move(*lock), readOrigin(it->path()), written});
  }
  std::ranges::sort(orphans_, std::greater(), &AutosaveSlot::written);
}

const AutosaveSlot& Autosave::ownSlot() {
  if (own_) return *own_;
  std::random_device random;
  const fs::path folder = folder_ / fmt::format("{:08x}{:08x}", random(), random());
  fs::create_directories(folder);
  auto lock = FileLock::tryTake(folder / "lock");
  if (!lock) throw std::system_error(errno, std::generic_category(), folder.string());
  return own_.emplace(AutosaveSlot{folder, std::move(*lock)});
}

void Autosave::update(const Editor& editor) {
  if (folder_.empty() || !writing_.endsWithin({})) return;
  try {
    if (busy()) writing_.take();
    const Editor::UserScene work = editor.userScene();
    if (!work.unsaved) return forget();
    const std::pair documents(work.take.document(), work.latest);
    if (std::exchange(written_, documents) == documents) return;
    writing_ = editor.tasks().start(
        [folder = ownSlot().folder, origin = work.origin, baked = SceneFile{documents.first, work.view},
         latest = documents.second](const Progress&) { write(folder, origin, baked, latest); });
  } catch (const std::exception& failure) {
    if (!std::exchange(warned_, true)) throw Error({"error.autosave", {causeOf(failure)}});
  }
}

void Autosave::forget() {
  writing_.wait();
  writing_ = {};
  if (own_) remove(*own_);
  own_.reset();
  written_.reset();
}

void Autosave::recover(std::size_t index, RecoveredScene work, Editor& editor) {
  work.source.origin = orphans_.at(index).origin;
  editor.open(work.source);
  // As a step of undo, since it may be these edits that do not bake.
  if (work.latest) editor.history().change(*work.latest);
  editor.history().endGesture();
  editor.history().markUnsaved();
  // The folder is taken over, so there is no moment with no copy on the disk.
  forget();
  own_ = std::move(orphans_[index]);
  written_.emplace(editor.take().document(), editor.document());
  orphans_.erase(orphans_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Autosave::discard(std::size_t index) {
  remove(orphans_.at(index));
  orphans_.erase(orphans_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace ballrig
