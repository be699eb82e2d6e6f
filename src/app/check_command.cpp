#include <algorithm>
#include <ostream>
#include <sstream>

#include "app/command_line.h"
#include "app/terminal_progress.h"
#include "base/files/encoding.h"
#include "marking/feedback.h"
#include "marking/grade_sheet.h"
#include "marking/marking_file.h"
#include "marking/report.h"

namespace ballrig {

namespace {

void checkCheckOptions(const Arguments& arguments) {
  // `check` has no use for the scene options, and ignoring one would hide the user's mistake.
  if (!arguments.overrides.empty() || !arguments.script.empty() || !arguments.timesS.empty() ||
      arguments.panes || arguments.sizePx || arguments.step || !arguments.page.empty() || arguments.theme)
    throw InputError({"error.check_option"});
  if (arguments.output.empty()) return;
  const std::string extension = arguments.output.extension();
  if (extension != ".csv" && extension != ".html" && extension != ".json" && extension != ".zip")
    throw InputError({"error.check_ending"}, {.file = arguments.output.text()});
  if (!arguments.sheet.empty() && extension != ".csv")
    throw InputError({"error.sheet_ending"}, {.key = "--sheet"});
}

Marking readMarking(const Path& file, const FileSystem& files) {
  return files.parse(file, [&](std::string_view text) { return parseMarking(text, {files, file.parent()}); });
}

/// Where the two have a row for one file, or points for one verdict, `saved` wins.
void join(Marking& marking, const Marking& saved) {
  marking.addUnmarked({{}, saved.passedOver, saved.attachments, saved.folders});
  std::ranges::copy(saved.comments, std::back_inserter(marking.comments));
  for (const auto& [word, points] : saved.grading.points) marking.grading.points[word] = points;
  std::map<std::string, std::size_t> rowOfFile;
  for (const auto& mark : marking.marks) rowOfFile[mark->submission.path.text()] = mark->submission.row;
  for (const auto& old : saved.marks) {
    Mark mark = *old;
    mark.submission.row =
        rowOfFile.try_emplace(mark.submission.path.text(), marking.lastRow + 1).first->second;
    const auto review = saved.grading.reviews.find(reviewKeyOf(old->submission));
    if (review != saved.grading.reviews.end())
      marking.grading.reviews[reviewKeyOf(mark.submission)] = review->second;
    marking.put(std::make_shared<const Mark>(std::move(mark)));
  }
}

/// So that writing over an earlier marking loses none of the teacher's work. Throws InputError if it would.
void keepWorkOf(const Marking& earlier, Marking& marking, std::span<Submission> afresh,
                const FileSystem& files) {
  if (marking.comments.empty()) marking.comments = earlier.comments;
  marking.grading.points.insert(earlier.grading.points.begin(), earlier.grading.points.end());
  Submissions all{.files = {afresh.begin(), afresh.end()}};
  for (const auto& mark : marking.marks) all.files.push_back(mark->submission);
  for (Submission& file : all.files) file.packedS = 0;  // So that none is left out.
  std::map<std::string, std::string> keyOfFile;
  for (const Submission& file : all.files) keyOfFile.try_emplace(file.path.text(), reviewKeyOf(file));
  placeInRows(all, earlier, Paths::Lasting, files, {});
  for (std::size_t i = 0; i < afresh.size(); ++i) afresh[i].ball = all.files[i].ball;
  auto left = earlier.grading.reviews;
  for (const Submission& file : all.files) {
    if (auto review = left.extract(reviewKeyOf(file)))
      marking.grading.reviews.try_emplace(keyOfFile[file.path.text()], review.mapped());
  }
  if (!left.empty()) throw InputError({"error.marking_reviews", {left.size()}}, {.key = "-o"});
}

OutputFile outputForMarks(const Arguments& arguments, const Marking& marking, const Submissions& found,
                          FileSystem& files) {
  const Path& path = arguments.output;
  std::vector<Path> handedIn = inputsOf(marking);
  for (const Submission& submission : found.files) handedIn.push_back(submission.path);
  // A file may have been handed in since the marking was saved, or lie in a hidden folder.
  const auto holdsOutput = [&](const Path& folder) { return files.resolved(path).isWithin(folder); };
  const auto isOutput = [&](const Path& file) { return files.sameFile(file, path); };
  if (files.exists(path) &&
      (std::ranges::any_of(handedIn, isOutput) ||
       (std::ranges::any_of(marking.folders, holdsOutput) && !isMarkingOutput(path, files))))
    throw InputError({"error.replaces_submission"}, {.file = path.text()});
  // Only a marking may replace a marking.
  std::vector<Path> inputs = path.extension() == ".json" ? std::vector<Path>() : found.markings;
  inputs.push_back(arguments.sheet);
  return {files, path, inputs};
}

void markAll(Marking& marking, std::span<const Submission> submissions, Assets& assets,
             const Progress& progress) {
  const double each = 1 / static_cast<double>(std::max<std::size_t>(submissions.size(), 1));
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    const double done = each * static_cast<double>(i);
    progress.report(done);
    marking.put(std::make_shared<const Mark>(
        markSubmission(submissions[i], assets, progress.part(done, done + each))));
  }
}

/// The rows to mark: those of the files that were given, and those of a saved marking that have changed.
std::vector<Submission> rowsToMark(Submissions& found, const Marking& marking, const BallChoice& ball,
                                   const FileSystem& files, const Progress& progress) {
  for (Submission& submission : found.files) submission.ball = ball;
  placeInRows(found, marking, Paths::Lasting, files, progress);
  std::set<std::size_t> given;
  for (const Submission& submission : found.files) {
    given.insert(submission.row);
    given.insert(submission.replaces.begin(), submission.replaces.end());
  }
  std::vector<Submission> rows = changedSubmissions(marking, files, progress);
  std::erase_if(rows, [&](const Submission& submission) { return given.contains(submission.row); });
  rows.insert(rows.end(), found.files.begin(), found.files.end());
  return rows;
}

}  // namespace

void checkSubmissions(const Arguments& arguments, Assets& assets, std::ostream& out, std::ostream& errors) {
  checkCheckOptions(arguments);
  FileSystem& files = assets.files();
  ClassFiles inZips(files);
  const Language language = arguments.outputLanguage();
  const auto say = [&](const Message& note) {
    errors << english()({"cli.warning", {"check", language(note)}});
  };
  const std::string sheet = arguments.sheet.empty() ? "" : files.read(arguments.sheet);
  TerminalProgress terminal(errors, "check");
  const Progress progress(terminal);
  Submissions found = gatherSubmissions(arguments.submissions, inZips.files, progress);
  if (found.files.empty() && arguments.ball != BallChoice()) throw InputError({"error.marking_option"});
  Marking marking;
  for (const Path& file : found.markings) join(marking, readMarking(file, files));
  marking.addUnmarked(found);
  std::vector<Submission> afresh = rowsToMark(found, marking, arguments.ball, inZips.files, progress);
  std::optional<OutputFile> output;
  if (!arguments.output.empty()) output = outputForMarks(arguments, marking, found, files);
  const std::string extension = arguments.output.extension();
  if (extension == ".json" && isMarkingOutput(arguments.output, files))
    keepWorkOf(readMarking(arguments.output, files), marking, afresh, inZips.files);
  for (const auto& [word, points] : arguments.points) {
    if (standingOf({word}) == Standing::Open) {
      say({"marks.open_points", {word}});
    } else {
      marking.grading.points[word] = points;
    }
  }
  if (!found.passedOver.empty()) say(passedOverMessage(found.passedOver, 20));
  if (found.outdated > 0) say({"marks.older", {found.outdated}});
  markAll(marking, afresh, inZips.assets, progress);

  const auto write = [&](const FileSystem::Writer& writer) { output ? output->write(writer) : writer(out); };
  if (!arguments.sheet.empty()) {
    try {
      const FilledSheet filled = fillSheet(sheet, marking, language);
      write([&](std::ostream& file) { file << filled.text; });
      errors << language(filled.notes.front()) << '\n';
      std::for_each(filled.notes.begin() + 1, filled.notes.end(), say);
      return;
    } catch (const InputError& error) {
      throw error.inFile(arguments.sheet.text());
    }
  }
  write([&](std::ostream& file) {
    if (extension == ".html") return writeMarksHtml(file, marking, language);
    if (extension == ".zip") return writeFeedbackZip(file, marking, language, progress.part(1, 1));
    if (extension == ".json") {
      file << formatMarking(marking, {files, files.absolute(arguments.output).parent()});
      return;
    }
    std::ostringstream table;
    writeMarksCsv(table, marking, language);
    const std::string text = std::move(table).str();
    const bool hasAccents =
        std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) > 0x7F; });
    file << (output && hasAccents ? kByteOrderMark : "") << text;
  });
}

}  // namespace ballrig
