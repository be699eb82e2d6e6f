#include "editor/jobs/class_marks.h"

#include <algorithm>
#include <chrono>

#include "formats/script_file.h"

namespace ballrig {

namespace {

/// Names each file from the folder that was given, since the way to that is the same for all.
Submissions gatherForWindow(std::vector<Path> paths, const std::map<std::string, Message>& refused,
                            const FileSystem& files, const Progress& progress) {
  const auto isFolder = [&](const Path& path) { return files.status(path).kind == FileKind::Folder; };
  std::erase_if(paths, [&](const Path& path) { return !isFolder(path) && isPartOfRig(path); });
  std::ranges::sort(paths, {}, &Path::text);
  Submissions found = gatherSubmissions(paths, files, progress);
  const Path base = paths.size() == 1 && isFolder(paths.front()) ? paths.front() : paths.front().parent();
  const auto shortened = [&](const Path& path) {
    return files.absolute(path).relativeTo(files.absolute(base)).portableText();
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
  return std::ranges::count(paths, kScriptExtension, &Path::extension) > 1 ||
         std::ranges::any_of(paths, [&](const Path& path) {
           return (isRigOrScript(path) && path.extension() != kScriptExtension) ||
                  files.status(path).kind == FileKind::Folder;
         });
}

void ClassMarks::add(std::vector<Path> paths, std::map<std::string, Message> refused) {
  gathering_.push_back(tasks_.start([paths = std::move(paths), refused = std::move(refused),
                                     &files = assets_.files()](const Progress& progress) {
    return gatherForWindow(paths, refused, files, progress);
  }));
}

void ClassMarks::correct(std::size_t row, const BallChoice& ball) {
  marks_.at(row).submission.ball = ball;
  waiting_.push_front(marks_[row].submission);
}

Marking ClassMarks::marking() const {
  Marking whole = unmarked_;
  for (const Mark& mark : marks_) whole.marks.push_back(std::make_shared<const Mark>(mark));
  return whole;
}

void ClassMarks::clear() {
  gathering_.clear();
  waiting_.clear();
  started_.clear();
  marking_ = {};
  marks_.clear();
  unmarked_ = {};
}

void ClassMarks::collect() {
  const std::vector<Submission> started = std::exchange(started_, {});
  const std::vector<Mark> done = marking_.take();
  waiting_.insert(waiting_.begin(), started.begin() + std::ssize(done), started.end());
  for (const Mark& mark : done) {
    const auto row = std::ranges::find(marks_, mark.submission.path,
                                       [](const Mark& old) -> const Path& { return old.submission.path; });
    (row == marks_.end() ? marks_.emplace_back() : *row) = mark;
  }
}

void ClassMarks::update() {
  if (marking_ && marking_.endsWithin({})) collect();
  if (!gathering_.empty() && gathering_.front().endsWithin({})) {
    Task<Submissions> ended = std::move(gathering_.front());
    gathering_.pop_front();
    const Submissions found = ended.take();
    waiting_.insert(waiting_.end(), found.files.begin(), found.files.end());
    unmarked_.addUnmarked(found);
  }
  if (marking_ || waiting_.empty()) return;
  const auto end = waiting_.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting_), 32);
  started_.assign(waiting_.begin(), end);
  waiting_.erase(waiting_.begin(), end);
  marking_ = tasks_.start([some = started_, &assets = assets_](const Progress& progress) {
    return markSome(some, assets, progress);
  });
}

}  // namespace ballrig
