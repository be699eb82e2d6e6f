#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/command_line.h"
#include "course/class_file.h"
#include "course/exhibits.h"
#include "course/goal_marks.h"
#include "course/handout.h"
#include "course/step_loading.h"
#include "formats/tables/delimited.h"

namespace ballrig {

namespace {

void writeSteps(std::ostream& out, const GivenClass& given, const Arguments& arguments) {
  const Language language = arguments.outputLanguage();
  out << "step,part,kind,scene,at,play_to,caption\n";
  for (std::size_t i = 0; i < given.course.steps.size(); ++i) {
    const ClassStep& step = given.course.steps[i];
    if (arguments.step.value_or(i) != i) continue;
    out << fmt::format("{},{},{},{},{:.15g},{},{}\n", i + 1, csvText(step.part.title.in(language)),
                       stepKindNames().at(static_cast<std::size_t>(step.kind)), step.preset, step.atS,
                       step.playToS ? fmt::format("{:.15g}", *step.playToS) : "", csvText(given.captions[i]));
  }
}

/// The output may not replace any file that the class reads, except that a class may be saved over itself.
OutputFile outputFor(const GivenClass& given, const Arguments& arguments, FileSystem& files) {
  std::vector<Path> inputs = inputsOf(given.course, files);
  if (arguments.output.extension() != ".json" || arguments.step) inputs.push_back(given.file);
  return {files, arguments.output, inputs};
}

void warnOfMissingFiles(const GivenClass& given, const FileSystem& files, std::ostream& errors) {
  for (const InputError& missing : missingFilesOf(given.course, files))
    errors << english()({"cli.warning", {given.file.text(), missing.asArgument()}});
}

}  // namespace

GivenClass loadGivenClass(const ClassText& text, const Arguments& arguments, Assets& assets) {
  if (!arguments.overrides.empty() || !arguments.script.empty() || arguments.ball != BallChoice())
    throw InputError({"error.class_option"});
  try {
    GivenClass given{parseClass(text, assets), text.file, {}};
    given.captions = checkedCaptions(given.course, assets, arguments.outputLanguage(), {});
    if (arguments.step >= given.captions.size())
      throw InputError({"error.class_no_step", {given.captions.size()}}, {.key = "--step"});
    if (const auto missing = arguments.step && arguments.action != Action::Window
                                 ? missingFileOf(given.course, *arguments.step, assets.files())
                                 : std::nullopt)
      throw InputError(*missing);
    const bool drawsStep = arguments.action == Action::Render && arguments.step;
    if (!drawsStep && (!arguments.timesS.empty() || arguments.panes))
      throw InputError({"error.class_option"});
    return given;
  } catch (const InputError& error) {
    throw error.inFile(arguments.source);
  }
}

void bakeClass(GivenClass given, const Arguments& arguments, Assets& assets, std::ostream& out,
               std::ostream& errors) {
  warnOfMissingFiles(given, assets.files(), errors);
  if (arguments.output.empty()) return writeSteps(out, given, arguments);
  FileSystem& files = assets.files();
  const std::string extension = arguments.output.extension();
  const OutputFile output = outputFor(given, arguments, files);
  if (extension == ".csv")
    return output.write([&](std::ostream& file) { writeSteps(file, given, arguments); });
  if (extension != ".json" && extension != ".html")
    throw InputError({"error.class_ending"}, {.file = arguments.output.text()});
  if (arguments.step) given.course.steps = {given.course.steps[*arguments.step]};
  if (extension == ".json")
    return output.write([&](std::ostream& file) {
      file << formatClass(given.course, {files, files.absolute(output.path()).parent()});
    });

  const std::optional<Path> page = arguments.page.empty() ? installedPage(files) : arguments.page;
  if (!page) throw InputError({"error.class_no_page"});
  OutputFile(files, output.path(), std::array{*page, given.file}).write([&](std::ostream& file) {
    file << pageWithClass(files.read(*page), given.course, files);
  });
}

void renderClass(const GivenClass& given, const Arguments& arguments, Assets& assets,
                 const RenderPicture& renderPicture, const Progress& progress, std::ostream& errors) {
  warnOfMissingFiles(given, assets.files(), errors);
  const Language language = arguments.outputLanguage();
  const OutputFile output = outputFor(given, arguments, assets.files());
  if ((output.path().extension() == ".html") == arguments.step.has_value())
    throw InputError({"error.class_render"});
  if (!arguments.step)
    return output.write([&](std::ostream& out) {
      writeHandout(out, given.course, assets, language, renderPicture, progress);
    });

  const ClassStep& step = given.course.steps[*arguments.step];
  const Source source = loadStep(given.course, *arguments.step, assets);
  ExportRequest request{source.take, source.view, output, arguments.timesS};
  request.view.panes = arguments.panes.value_or(step.view.panes);
  request.view.highlighted = step.highlight;
  request.sizePx = arguments.sizePx.value_or(request.sizePx);
  request.caption = given.captions[*arguments.step];
  if (!step.choices.empty())
    request.caption += fmt::format("\n{}", fmt::join(letteredChoices(step, language), "     "));
  request.exhibitsAt = [&](double timeS) { return exhibitsOf(step, *source.take, timeS, language); };
  if (!arguments.caption.empty()) request.caption = arguments.caption;
  if (output.path().extension() == ".png" && request.timesS.empty()) request.timesS = {step.lastS()};
  for (const double timeS : request.timesS) checkExportRange(source.take->timing(), {timeS, timeS});
  request.rangeS = {arguments.fromS.value_or(step.atS), arguments.toS.value_or(step.lastS())};
  checkExportRange(source.take->timing(), *request.rangeS);
  exportTake(request, showingGoal(renderPicture, step, *source.take), progress);
}

}  // namespace ballrig
