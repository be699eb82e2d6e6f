#include "editor/work/autosave_slot.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <random>

#include "formats/scenes/json.h"

namespace ballrig {
namespace {

/// The note is a comment on the file's first line. So one rename keeps the two together, and the file still
/// opens as an ordinary scene, class or marking.
constexpr std::string_view kNoteMark = "//autosave ";
constexpr const char* kBookmarkFile = "bookmark";

/// The work matters more than its name, so with a damaged note it is only untitled.
WorkNote noteIn(const FileSystem& files, const Path& file) {
  try {
    const std::string text = files.read(file);
    if (!text.starts_with(kNoteMark)) return {};
    const nlohmann::json json =
        parseJson(std::string_view(text).substr(0, text.find('\n')).substr(kNoteMark.size()));
    const auto textAt = [&](const char* key) { return json.at(key).get<std::string>(); };
    return {textAt("name"),
            {.preset = Origin::named(textAt("preset")).preset,
             .file = textAt("file"),
             .importedFrom = textAt("imported_from"),
             .contentHash = json.at("content_hash").get<decltype(Origin::contentHash)>(),
             .scriptFile = textAt("script_file"),
             .imported = json.at("imported").get<bool>()},
            json.at("unsaved").get<bool>()};
  } catch (const std::exception&) {
    return {};
  }
}

std::vector<FolderEntry> entriesIfAny(const FileSystem& files, const Path& folder) {
  try {
    return files.list(folder);
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace

AutosaveSlot AutosaveSlot::create(FileSystem& files, const Path& stateFolder) {
  std::random_device random;
  const Path folder = stateFolder / "autosave" / fmt::format("{:08x}{:08x}", random(), random());
  files.makeFolders(folder);
  FileLock lock = files.tryLock(folder / "lock");
  if (!lock) throw std::system_error(std::make_error_code(std::errc::no_lock_available));
  return {files, folder, std::move(lock)};
}

std::vector<AutosaveSlot> AutosaveSlot::abandoned(FileSystem& files, const Path& stateFolder) {
  std::vector<AutosaveSlot> slots;
  for (const FolderEntry& group : entriesIfAny(files, stateFolder)) {
    for (const FolderEntry& entry : entriesIfAny(files, stateFolder / group.name)) {
      const Path folder = stateFolder / group.name / entry.name;
      std::vector<FolderEntry> works = entriesIfAny(files, folder);
      std::erase_if(works, [](const FolderEntry& file) { return Path(file.name).extension() != ".json"; });
      // A folder with no work yet may be one that its owner is just about to lock.
      FileLock lock = works.empty() ? nullptr : files.tryLock(folder / "lock");
      if (!lock) continue;
      AutosaveSlot& slot = slots.emplace_back(AutosaveSlot(files, folder, std::move(lock)));
      for (const FolderEntry& work : works) {
        slot.notes_[Path(work.name).stem()] = noteIn(files, folder / work.name);
        slot.written_ = std::max(slot.written_, files.status(folder / work.name).modified);
      }
    }
  }
  std::ranges::sort(slots, std::greater(), &AutosaveSlot::written);
  return slots;
}

void AutosaveSlot::write(const std::string& kind, const WorkNote& note, const WorkVersion& version) const {
  const Origin& origin = note.origin;
  const nlohmann::json json{{"name", note.name},
                            {"unsaved", note.unsaved},
                            {"preset", origin.preset},
                            {"file", origin.file.empty() ? "" : files_->absolute(origin.file).text()},
                            {"imported_from", origin.importedFrom.text()},
                            {"content_hash", origin.contentHash},
                            {"script_file", origin.scriptFile.text()},
                            {"imported", origin.imported}};
  const std::string text = version.format({*files_, folder_});
  OutputFile(*files_, fileOf(kind), {}).write([&](std::ostream& out) {
    out << kNoteMark << json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n' << text;
  });
}

KeptText AutosaveSlot::read(const std::string& kind) const {
  std::string text = files_->read(fileOf(kind));
  // The line's end stays, so that an error names the right line.
  if (text.starts_with(kNoteMark)) text.erase(0, text.find('\n'));
  return {std::move(text), folder_};
}

void AutosaveSlot::writeBookmark(const std::string& text) const {
  OutputFile(*files_, folder_ / kBookmarkFile, {}).write([&](std::ostream& out) { out << text; });
}

std::string AutosaveSlot::readBookmark() const {
  return files_->exists(folder_ / kBookmarkFile) ? files_->read(folder_ / kBookmarkFile) : "";
}

void AutosaveSlot::remove() {
  // The works go first, so that no other run offers them. Windows keeps the folder while the lock is held.
  for (const FolderEntry& entry : entriesIfAny(*files_, folder_)) {
    if (entry.name != "lock") files_->remove(folder_ / entry.name);
  }
  lock_.reset();
  files_->remove(folder_);
}

}  // namespace ballrig
