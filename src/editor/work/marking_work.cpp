#include "editor/work/marking_work.h"

#include <algorithm>
#include <chrono>

#include "formats/script_file.h"
#include "marking/handed_in.h"
#include "marking/marking_file.h"

namespace ballrig {
namespace {

/// Names each file from the folder that was given, since the way to that is the same for all.
Submissions gatherForWindow(std::vector<Path> paths, const std::map<std::string, Message>& refused,
                            const ZipFiles& files, const Progress& progress) {
  const auto isFolder = [&](const Path& path) {
    return isNamedAsZip(path) || files.status(path).kind == FileKind::Folder;
  };
  std::erase_if(paths, [&](const Path& path) { return !isFolder(path) && isPartOfRig(path); });
  std::ranges::sort(paths, {}, &Path::text);
  Submissions found = gatherSubmissions(paths, files, progress);
  const Path base = paths.size() == 1 && isFolder(paths.front()) ? paths.front() : paths.front().parent();
  const auto shortened = [&](const Path& path) {
    const std::string name = files.absolute(path).relativeTo(files.absolute(base)).portableText();
    return name == "." ? path.name() : name;
  };
  for (Submission& submission : found.files) {
    submission.name = shortened(submission.name);
    if (const auto why = refused.find(submission.path.text()); why != refused.end())
      submission.refusal = why->second;
  }
  for (PassedOver& file : found.passedOver) file.name = shortened(file.name);
  return found;
}

/// Returns soon, with at least one mark, so that the table fills steadily.
std::vector<Mark> markSome(std::span<const Submission> submissions, Assets& assets,
                           const Progress& progress) {
  const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  std::vector<Mark> marks;
  for (const Submission& submission : submissions) {
    marks.push_back(markSubmission(submission, assets, progress));
    if (std::chrono::steady_clock::now() > until) break;
  }
  return marks;
}

}  // namespace

bool isForMarking(std::span<const Path> paths, const FileSystem& files) {
  return std::ranges::count_if(paths, isNamedAsScript) > 1 ||
         std::ranges::any_of(paths, [&](const Path& path) {
           return (isRigOrScript(path) && !isNamedAsScript(path)) || isNamedAsZip(path) ||
                  isPackageScene(path) || files.status(path).kind == FileKind::Folder;
         });
}

MarkingWork::Choices MarkingWork::choicesIn(const Marking& marking) {
  Choices choices{{}, marking.grading};
  for (const auto& mark : marking.marks) {
    if (mark->submission.ball != BallChoice()) choices.balls[mark->submission.row] = mark->submission.ball;
  }
  return choices;
}

BallChoice MarkingWork::correctionOf(std::size_t row) const {
  return choices_.present().balls.contains(row) ? choices_.present().balls.at(row) : BallChoice();
}

void MarkingWork::open(Marking marking, const Origin& origin) {
  stop();
  earlierInputs_ = inputs();
  origin_ = origin;
  marking_ = std::move(marking);
  book_ = std::make_shared<const Gradebook>(marking_);
  classFiles_ = std::make_shared<ClassFiles>(files_);
  saved_ = origin.file.empty() ? std::nullopt : std::optional(marking_);
  choices_ = History(choicesIn(marking_));
  ++arrivals_;
}

void MarkingWork::stop() {
  toGather_.clear();
  gathering_ = {};
  waiting_.clear();
  started_.clear();
  batch_ = {};
}

void MarkingWork::markChangedFiles() {
  toGather_.emplace_back([](const Marking& marking, const ZipFiles& files, const Progress& progress) {
    return Submissions{.files = changedSubmissions(marking, files, progress)};
  });
}

void MarkingWork::add(std::vector<Path> paths, std::map<std::string, Message> refused) {
  toGather_.emplace_back([paths = std::move(paths), refused = std::move(refused), lasting = paths_](
                             const Marking& marking, const ZipFiles& files, const Progress& progress) {
    Submissions found = gatherForWindow(paths, refused, files, progress);
    placeInRows(found, marking, lasting, files, progress);
    return found;
  });
}

void MarkingWork::choose(const std::function<void(Choices&)>& change) {
  Choices next = choices_.present();
  change(next);
  choices_.change(std::move(next));
  showPresent();
  alteredRow_.reset();
}

void MarkingWork::correct(std::size_t row, const BallChoice& ball) {
  const std::shared_ptr<const Mark> mark = marking_.find(row);
  if (!mark || !isThere(mark->submission)) throw InputError({"marks.gone"});
  choose([&](Choices& next) {
    next.balls.erase(row);
    if (ball != BallChoice()) next.balls[row] = ball;
  });
}

void MarkingWork::review(const GradedStudent& student, Review review) {
  review.workHash = student.workHash;
  choose([&](Choices& next) {
    next.grading.reviews.erase(student.key);
    if (!review.empty()) next.grading.reviews[student.key] = review;
  });
}

void MarkingWork::setPoints(Points points) {
  choose([&](Choices& next) { next.grading.points = points; });
}

void MarkingWork::showPresent() {
  const Grading before = std::exchange(marking_.grading, choices_.present().grading);
  book_ = std::make_shared<const Gradebook>(marking_);
  alteredRow_ = queueOutdatedRows();
  const auto reviewIn = [](const Grading& grading, const std::string& key) {
    return grading.reviews.contains(key) ? grading.reviews.at(key) : Review();
  };
  for (const GradedStudent& student : book_->students()) {
    if (reviewIn(before, student.key) != reviewIn(marking_.grading, student.key))
      alteredRow_ = book_->rows()[student.rows.front()].mark->submission.row;
  }
}

std::optional<std::size_t> MarkingWork::queueOutdatedRows() {
  std::optional<std::size_t> found;
  for (const auto& mark : marking_.marks) {
    const Submission& submission = mark->submission;
    if (submission.ball == correctionOf(submission.row)) continue;
    // One that waits already may have a newer file.
    if (std::ranges::count(waiting_, submission.row, &Submission::row) == 0) waiting_.push_front(submission);
    found = submission.row;
  }
  return found;
}

void MarkingWork::startMarking() {
  const auto end = waiting_.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting_), 32);
  started_.assign(waiting_.begin(), end);
  waiting_.erase(waiting_.begin(), end);
  for (Submission& submission : started_) submission.ball = correctionOf(submission.row);
  batch_ = tasks_.start([some = started_, files = classFiles_](const Progress& progress) {
    return markSome(some, files->assets, progress);
  });
}

void MarkingWork::takeMarks() {
  const std::vector<Submission> started = std::exchange(started_, {});
  const std::vector<Mark> done = batch_.take();
  waiting_.insert(waiting_.begin(), started.begin() + std::ssize(done), started.end());
  for (const Mark& mark : done) {
    const std::shared_ptr<const Mark> old = marking_.find(mark.submission.row);
    if (!old || old->contentHash != mark.contentHash || !mark.submission.replaces.empty()) ++arrivals_;
    marking_.put(std::make_shared<const Mark>(mark));
  }
  book_ = std::make_shared<const Gradebook>(marking_);
  queueOutdatedRows();
}

void MarkingWork::takeGathered() {
  Submissions found = std::exchange(gathering_, {}).take();
  if (paths_ == Paths::NewEachTime)
    std::erase_if(found.passedOver, [&](const PassedOver& file) {
      return std::ranges::count(marking_.passedOver, file.name, &PassedOver::name) > 0;
    });
  waiting_.insert(waiting_.end(), found.files.begin(), found.files.end());
  broughtLast_ = found.files.size();
  marking_.addUnmarked(found);
  if (found.outdated > 0) throw InputError({"marks.older", {found.outdated}});
}

void MarkingWork::update() {
  if (batch_ && batch_.endsWithin({})) takeMarks();
  if (gathering_ && gathering_.endsWithin({})) takeGathered();
  if (!batch_ && !waiting_.empty()) startMarking();
  if (gathering_ || waiting() > 0 || toGather_.empty()) return;
  gathering_ =
      tasks_.start([gather = toGather_.front(), marking = marking_, files = classFiles_](
                       const Progress& progress) { return gather(marking, files->files, progress); });
  toGather_.pop_front();
}

std::vector<Path> MarkingWork::inputs() const {
  std::vector<Path> all = inputsOf(marking_);
  all.insert(all.end(), earlierInputs_.begin(), earlierInputs_.end());
  return all;
}

std::string MarkingWork::name(const Language& language) const {
  if (!origin_.file.empty()) return origin_.file.name();
  return marking_.folders.empty() ? language("marks.untitled")
                                  : language({"marks.of", {marking_.folders.front().name()}});
}

Path MarkingWork::proposedFile(const Language& language) const {
  const Path folder = paths_ == Paths::Lasting ? folderForReports(marking_) : Path();
  return origin_.file.empty() ? folder / (language("marks.file_name") + ".json") : origin_.file;
}

WorkVersion MarkingWork::version(bool /*downloaded*/) {
  const Marking present = marking_;
  return {.check = [](const Progress& /*progress*/) {},
          .format = [present](const SceneFolder& folder) { return formatMarking(present, folder); },
          .isPresent =  // While rows pour in, only a correction is worth writing the whole table again for.
          [this, present] {
            return marking_ == present || (busy() && choicesIn(marking_) == choicesIn(present));
          },
          .markSaved =
              [this, present] {
                saved_ = present;
                choices_.markSaved(choicesIn(present));
              }};
}

Work::Reader MarkingWork::reader() {
  return [this, &files = files_](const KeptText& kept, const Progress& /*progress*/) {
    return [this, read = parseMarking(kept.text, {files, kept.folder})](const Origin& origin, bool unsaved) {
      open(read, origin);
      if (unsaved) choices_.markUnsaved();
    };
  };
}

}  // namespace ballrig
