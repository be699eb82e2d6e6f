#include "editor/work/autosave.h"

#include <algorithm>
#include <utility>

namespace ballrig {
namespace {

constexpr double kRetryS = 3;
constexpr double kPollS = 0.05;

bool isSameNote(const WorkNote& a, const WorkNote& b) {
  return a.unsaved == b.unsaved && a.origin.name() == b.origin.name() &&
         a.origin.contentHash == b.origin.contentHash;
}

}  // namespace

Autosave::Autosave(Assets& assets, TaskRunner& tasks, Path stateFolder, std::vector<Work*> works, Keeps keeps)
    : files_(assets.files()),
      tasks_(tasks),
      stateFolder_(std::move(stateFolder)),
      works_(std::move(works)),
      keeps_(keeps) {
  if (stateFolder_.empty()) return;
  for (AutosaveSlot& slot : AutosaveSlot::abandoned(files_, stateFolder_)) {
    const bool unsaved = std::ranges::any_of(works_, [&](const Work* work) {
      return slot.notes().contains(work->kind()) && slot.notes().at(work->kind()).unsaved;
    });
    (unsaved ? abandoned_ : spent_).push_back(std::move(slot));
  }
}

void Autosave::startWriting(const Language& language, const std::function<std::string()>& bookmark) {
  std::map<std::string, Copy> changed;
  std::vector<std::string> unneeded;
  for (Work* work : works_) {
    if (!(keeps_ == Keeps::AllWork ? work->isOpen() : work->unsaved())) {
      written_.erase(work->kind());
      unneeded.push_back(work->kind());
      continue;
    }
    const WorkNote note{work->name(language), work->origin(), work->unsaved()};
    const auto copy = written_.find(work->kind());
    if (copy == written_.end() || !isSameNote(copy->second.note, note) || !copy->second.version.isPresent())
      changed.insert(*written_.insert_or_assign(work->kind(), Copy{note, work->version(false)}).first);
  }
  if (written_.empty()) return forget();
  const std::string lastBookmark = bookmark ? std::exchange(bookmark_, bookmark()) : bookmark_;
  if (changed.empty() && lastBookmark == bookmark_ && unneeded_ == unneeded) return;
  unneeded_ = unneeded;
  // A clean-up of the disk may have removed the folder.
  if (!slot_ || !files_.exists(slot_->folder())) {
    const bool lost = slot_.has_value();
    slot_ = AutosaveSlot::create(files_, stateFolder_);
    if (lost) changed = written_;
  }
  writing_ = tasks_.start(
      [&files = files_, &slot = *slot_, changed, unneeded, text = bookmark_](const Progress& /*progress*/) {
        // One work that cannot be written must not cost the others their copies.
        std::exception_ptr failure;
        for (const auto& copy : changed) {
          try {
            slot.write(copy.first, copy.second.note, copy.second.version);
          } catch (const std::exception&) {
            failure = std::current_exception();
          }
        }
        for (const std::string& kind : unneeded) files.remove(slot.fileOf(kind));
        if (failure) std::rethrow_exception(failure);
        slot.writeBookmark(text);
      });
}

void Autosave::collect() {
  if (!writing_) return;
  writing_.take();
  retryAtS_.reset();
}

void Autosave::update(const Language& language, const std::function<std::string()>& bookmark, double clockS) {
  if (stateFolder_.empty() || !writing_.endsWithin({})) return;
  try {
    collect();
    if (clockS >= retryAtS_.value_or(clockS)) startWriting(language, bookmark);
  } catch (const std::exception& failure) {
    written_.clear();
    if (!std::exchange(retryAtS_, clockS + kRetryS)) throw Error({"error.autosave", {causeOf(failure)}});
  }
}

std::optional<double> Autosave::nextUpdateInS(double clockS) const {
  if (writing_) return kPollS;
  return retryAtS_ ? std::optional(std::max(*retryAtS_ - clockS, kPollS)) : std::nullopt;
}

void Autosave::flush(const Language& language, const std::function<std::string()>& bookmark) {
  if (stateFolder_.empty()) return;
  writing_.wait();
  // Writes everything again, whatever became of the last write.
  writing_ = {};
  written_.clear();
  try {
    startWriting(language, bookmark);
    writing_.wait();
    collect();
  } catch (const std::exception& failure) {
    written_.clear();
    throw Error({"error.autosave", {causeOf(failure)}});
  }
}

void Autosave::forget() {
  writing_.wait();
  writing_ = {};
  if (slot_) slot_->remove();
  slot_.reset();
  written_.clear();
  retryAtS_.reset();
}

bool Autosave::offerFirst(const std::string& name) {
  for (std::vector<AutosaveSlot>* slots : {&abandoned_, &spent_}) {
    const auto found =
        std::ranges::find(*slots, name, [](const AutosaveSlot& slot) { return slot.folder().name(); });
    if (found == slots->end()) continue;
    AutosaveSlot slot = std::move(*found);
    slots->erase(found);
    abandoned_.insert(abandoned_.begin(), std::move(slot));
    firstIsWhole_ = true;
    return true;
  }
  return false;
}

std::vector<Work*> Autosave::worksInFirst() const {
  std::vector<Work*> found = works_;
  const auto& notes = abandoned_.at(0).notes();
  std::erase_if(found, [&](const Work* work) {
    return !notes.contains(work->kind()) || !(firstIsWhole_ || notes.at(work->kind()).unsaved);
  });
  return found;
}

std::function<Autosave::Opener(const Progress&)> Autosave::load() const {
  std::vector<std::pair<std::string, Work::Reader>> readers;
  for (Work* work : worksInFirst()) readers.emplace_back(work->kind(), work->reader());
  return [readers, slot = abandoned_.at(0).unlocked(),
          notes = abandoned_.at(0).notes()](const Progress& progress) -> Opener {
    std::vector<std::function<void()>> openers;
    for (const auto& reader : readers) {
      try {
        openers.emplace_back([open = reader.second(slot.read(reader.first), progress),
                              note = notes.at(reader.first)] { open(note.origin, note.unsaved); });
      } catch (const InputError& error) {
        throw InputError({"error.recovery", {error.inFile(slot.fileOf(reader.first).text()).asArgument()}});
      }
    }
    return [openers, bookmark = slot.readBookmark()] {
      for (const std::function<void()>& open : openers) open();
      return bookmark;
    };
  };
}

void Autosave::dismissFirst(bool remove) {
  if (remove) abandoned_.at(0).remove();
  abandoned_.erase(abandoned_.begin());
  firstIsWhole_ = false;
}

void Autosave::sweep() {
  for (AutosaveSlot& slot : spent_) slot.remove();
  spent_.clear();
}

}  // namespace ballrig
