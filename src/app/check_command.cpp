#include "app/check_command.h"

#include <ostream>

#include "app/terminal_progress.h"
#include "base/strings.h"
#include "marking/report.h"
#include "marking/submissions.h"

namespace ballrig {

namespace {

/// Ignoring such an option would hide a mistake.
void refuseSceneOptions(const Arguments& arguments) {
  if (!arguments.overrides.empty() || !arguments.script.empty() || !arguments.timesS.empty() ||
      arguments.panes || arguments.sizePx)
    throw InputError({"error.check_option"});
}

}  // namespace

void checkSubmissions(const Arguments& arguments, Assets& assets, std::ostream& out, std::ostream& errors) {
  refuseSceneOptions(arguments);
  const std::string extension = arguments.output.extension();
  if (!arguments.output.empty() && extension != ".csv" && extension != ".html")
    throw InputError({"error.check_ending"}, {.file = arguments.output.text()});
  TerminalProgress terminal(errors, "check");
  const Progress progress(terminal);
  Submissions submissions = gatherSubmissions(arguments.submissions, assets.files(), progress);
  std::vector<Path> inputs;
  for (const Submission& submission : submissions.files) inputs.push_back(submission.path);
  std::optional<OutputFile> output;
  if (!arguments.output.empty()) output.emplace(assets.files(), arguments.output, inputs);

  const Language language(arguments.language.value_or("en"));
  if (const std::vector<std::string>& names = submissions.passedOver; !names.empty()) {
    const std::string some = listed(std::span(names).first(std::min<std::size_t>(names.size(), 20)));
    errors << english()({"cli.warning", {"check", language({"marks.passed_over", {names.size(), some}})}});
  }
  std::vector<Mark> marks;
  for (Submission& submission : submissions.files) {
    const double each = 1 / static_cast<double>(inputs.size());
    const double done = each * static_cast<double>(marks.size());
    progress.report(done);
    submission.ball = arguments.ball;
    marks.push_back(markSubmission(submission, assets, progress.part(done, done + each)));
  }
  if (!output) return writeMarksCsv(out, marks, language);
  output->write([&](std::ostream& file) {
    extension == ".csv" ? writeMarksCsv(file, marks, language)
                        : writeMarksHtml(file, marks, submissions.passedOver, language);
  });
}

}  // namespace ballrig
