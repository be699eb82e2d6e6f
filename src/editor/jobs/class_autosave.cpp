#include "editor/jobs/class_autosave.h"

#include <ostream>

#include "course/class_file.h"

namespace ballrig {

namespace {

constexpr const char* kClassFile = "class.json";

}  // namespace

ClassAutosave::ClassAutosave(Assets& assets, TaskRunner& tasks, const Path& stateFolder)
    : slots(assets.files(), stateFolder.empty() ? stateFolder : stateFolder / "classes", kClassFile),
      assets_(assets),
      tasks_(tasks) {}

void ClassAutosave::update(const ClassDraft* unsaved) {
  if (!slots.usable() || !writing_.endsWithin({})) return;
  try {
    if (busy()) writing_.take();
    const std::shared_ptr<const Course> course = unsaved != nullptr ? unsaved->course() : nullptr;
    if (std::exchange(written_, course) == course) return;
    if (unsaved == nullptr) return slots.removeOwn();
    writing_ = tasks_.start([&files = assets_.files(), folder = slots.ownFolder(), file = unsaved->file,
                             course](const Progress& /*progress*/) {
      writeOrigin(files, folder, {.file = file});
      OutputFile(files, folder / kClassFile, {}).write([&](std::ostream& out) {
        out << formatClass(*course, {files, folder});
      });
    });
  } catch (const std::exception& failure) {
    if (!std::exchange(warned_, true)) throw Error({"error.autosave", {causeOf(failure)}});
  }
}

void ClassAutosave::flush(const ClassDraft* unsaved) {
  writing_.wait();
  update(unsaved);
  writing_.wait();
}

ClassDraft ClassAutosave::recover(std::size_t index) {
  const AutosaveSlot& slot = slots.orphans().at(index);
  const Path file = slot.folder / kClassFile;
  try {
    ClassDraft draft(parseClass({file, assets_.files().read(file)}, assets_), slot.origin.file,
                     ClassDraft::Saved::No);
    writing_.wait();
    slots.adopt(index);
    written_ = draft.course();
    return draft;
  } catch (const InputError& error) {
    throw InputError({"error.recovery", {error.asArgument()}});
  }
}

}  // namespace ballrig
