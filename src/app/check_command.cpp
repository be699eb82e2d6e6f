#include <algorithm>
#include <map>
#include <ostream>

#include "app/command_line.h"
#include "app/terminal_progress.h"
#include "base/limits.h"
#include "marking/marking_file.h"
#include "marking/report.h"
#include "marking/submissions.h"

namespace ballrig {

namespace {

/// `check` has no use for the scene options, and ignoring one would hide the user's mistake.
void refuseSceneOptions(const Arguments& arguments) {
  if (!arguments.overrides.empty() || !arguments.script.empty() || !arguments.timesS.empty() ||
      arguments.panes || arguments.sizePx)
    throw InputError({"error.check_option"});
}

Marking readMarking(const Path& file, const FileSystem& files) {
  return files.parse(file, [&](std::string_view text) { return parseMarking(text, {files, file.parent()}); });
}

/// One row for each file, from the markings and the files that were given.
class MarkingPlan {
 public:
  /// A row is kept, unless its file is there and has changed.
  void add(const Marking& saved, const FileSystem& files) {
    marking.addUnmarked({{}, saved.passedOver, saved.attachments, saved.folders});
    std::ranges::copy(saved.comments, std::back_inserter(marking.comments));
    for (const auto& mark : saved.marks) {
      const Path& file = mark->submission.path;
      put(mark,
          files.status(file).kind == FileKind::File && hashOfSubmission(file, files) != mark->contentHash);
    }
  }

  /// The file is marked afresh, with the correction that its row has unless it brings one.
  void add(Submission submission) {
    const auto row = rowOfFile_.find(submission.path.text());
    if (row != rowOfFile_.end() && submission.ball == BallChoice())
      submission.ball = marking.marks[row->second]->submission.ball;
    put(std::make_shared<const Mark>(Mark{submission, {}}), true);
  }

  /// So that writing over an earlier marking loses none of the teacher's corrections to these files.
  void keepCorrectionsOf(const Marking& earlier) {
    if (marking.comments.empty()) marking.comments = earlier.comments;
    for (const auto& mark : earlier.marks) {
      const auto row = rowOfFile_.find(mark->submission.path.text());
      if (row == rowOfFile_.end() || !afresh_[row->second]) continue;
      Submission submission = marking.marks[row->second]->submission;
      if (submission.ball == BallChoice()) submission.ball = mark->submission.ball;
      add(submission);
    }
  }

  void markAll(Assets& assets, const Progress& progress) {
    const double each = 1 / static_cast<double>(marking.marks.size());
    for (std::size_t i = 0; i < marking.marks.size(); ++i) {
      const double done = each * static_cast<double>(i);
      progress.report(done);
      if (afresh_[i])
        marking.marks[i] = std::make_shared<const Mark>(
            markSubmission(marking.marks[i]->submission, assets, progress.part(done, done + each)));
    }
  }

  Marking marking;

 private:
  void put(const std::shared_ptr<const Mark>& mark, bool afresh) {
    const std::size_t row =
        rowOfFile_.try_emplace(mark->submission.path.text(), marking.marks.size()).first->second;
    if (rowOfFile_.size() > limits::kMarkedFiles)
      throw InputError({"error.mark_many", {limits::kMarkedFiles}});
    marking.marks.resize(rowOfFile_.size());
    afresh_.resize(rowOfFile_.size());
    marking.marks[row] = mark;
    afresh_[row] = afresh;
  }

  std::map<std::string, std::size_t> rowOfFile_;
  std::vector<bool> afresh_;
};

OutputFile outputForMarks(const Path& path, const Marking& marking, const Submissions& found,
                          FileSystem& files) {
  // A file may have been handed in since the marking was saved, or lie in a hidden folder.
  const auto holdsOutput = [&](const Path& folder) { return files.resolved(path).isWithin(folder); };
  const auto isOutput = [&](const Path& file) { return files.sameFile(file, path); };
  if (files.exists(path) &&
      (std::ranges::any_of(inputsOf(marking), isOutput) ||
       (std::ranges::any_of(marking.folders, holdsOutput) && !isMarkingOutput(path, files))))
    throw InputError({"error.replaces_submission"}, {.file = path.text()});
  // Only a marking may replace a marking.
  return {files, path, path.extension() == ".json" ? std::vector<Path>() : found.markings};
}

}  // namespace

void checkSubmissions(const Arguments& arguments, Assets& assets, std::ostream& out, std::ostream& errors) {
  refuseSceneOptions(arguments);
  FileSystem& files = assets.files();
  const std::string extension = arguments.output.extension();
  if (!arguments.output.empty() && extension != ".csv" && extension != ".html" && extension != ".json")
    throw InputError({"error.check_ending"}, {.file = arguments.output.text()});
  TerminalProgress terminal(errors, "check");
  const Progress progress(terminal);
  Submissions found = gatherSubmissions(arguments.submissions, files, progress);
  if (found.files.empty() && arguments.ball != BallChoice()) throw InputError({"error.marking_option"});
  MarkingPlan plan;
  const Marking& marking = plan.marking;
  for (const Path& file : found.markings) plan.add(readMarking(file, files), files);
  plan.marking.addUnmarked(found);
  for (Submission& submission : found.files) {
    submission.ball = arguments.ball;
    plan.add(submission);
  }
  std::optional<OutputFile> output;
  if (!arguments.output.empty()) output = outputForMarks(arguments.output, marking, found, files);
  if (extension == ".json" && isMarkingOutput(arguments.output, files))
    plan.keepCorrectionsOf(readMarking(arguments.output, files));

  const Language language(arguments.language.value_or("en"));
  if (!marking.passedOver.empty())
    errors << english()({"cli.warning", {"check", language(passedOverMessage(marking.passedOver, 20))}});
  plan.markAll(assets, progress);
  if (!output) return writeMarksCsv(out, marking, language);
  output->write([&](std::ostream& file) {
    if (extension == ".csv") return writeMarksCsv(file, marking, language);
    if (extension == ".html") return writeMarksHtml(file, marking, language);
    file << formatMarking(marking, {files, files.absolute(arguments.output).parent()});
  });
}

}  // namespace ballrig
