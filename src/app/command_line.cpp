#include "app/command_line.h"

#include <cerrno>
#include <ostream>

#include <fmt/format.h>

#include "app/about_renderer.h"
#include "app/desktop_app.h"
#include "app/headless_context.h"
#include "app/picture_renderer.h"
#include "app/terminal_progress.h"
#include "base/system/desktop.h"
#include "editor/session/scene_files.h"
#include "exports/export.h"
#include "formats/script_file.h"
#include "formats/tables/track_file.h"
#include "homework/package_script.h"
#include "importers/open.h"
#include "lessons/catalogue.h"
#include "lessons/roll/roll_lesson.h"

namespace ballrig {

namespace {

/// A script opens as its scene.
Opened openWithScript(const Arguments& arguments, Assets& assets) {
  std::vector<Override> overrides = arguments.overrides;
  Origin origin = Origin::named(arguments.source);
  origin.ball = arguments.ball;
  origin.columns = arguments.columns;
  if (!arguments.script.empty())
    std::ranges::copy(scriptOverrides(assets.files().parse(arguments.script, parseScriptFile)),
                      std::back_inserter(overrides));
  try {
    Opened opened = openAny(origin, overrides, assets);
    // The window can show a broken script, to be mended.
    const bool asWritten = arguments.action == Action::Window && overrides.empty() &&
                           arguments.timesS.empty() && !arguments.panes && !arguments.step;
    if (const auto* script = std::get_if<ScriptText>(&opened); script != nullptr && !asWritten)
      opened = sourceOfScript(*script, overrides, assets);
    if (auto* source = std::get_if<Source>(&opened); source != nullptr && !arguments.script.empty())
      source->origin.scriptFile = assets.files().absolute(arguments.script);
    return opened;
  } catch (const InputError& error) {
    if (arguments.script.empty() || error.where().key != roll_keys::kScript.name) throw;
    throw InputError(error.message(), {.file = arguments.script.text(), .line = error.where().scriptLine});
  }
}

void printRemarks(const Source& source, std::ostream& errors) {
  const auto warn = [&](const std::string& file, const std::string& text) {
    errors << english()({"cli.warning", {file, text}});
  };
  const std::string name = source.origin.name();
  if (const auto& report = source.importReport) {
    for (const Message& warning : report->warnings) warn(name, english()(warning));
    if (report->doubtful) warn(name, english()({"track.choose", {Argument::nested(report->taken)}}));
  }
  for (const InputError& remark : source.take->info().remarks)
    warn(remark.inFile(name).where().file,
         Error(remark.message(), {.line = remark.where().line, .key = remark.where().key}).what());
}

/// Gives a Source, a ClassText or, for the window, a MarkingText or a ScriptText. Applies and validates the
/// options that depend on a scene.
Opened load(const Arguments& arguments, Assets& assets, std::ostream& errors) {
  Opened opened = openWithScript(arguments, assets);
  if (std::holds_alternative<MarkingText>(opened) && arguments.action != Action::Window)
    throw InputError({"error.source_no_scene"}, {.file = arguments.source});
  if (!std::holds_alternative<Source>(opened)) return opened;
  auto& source = std::get<Source>(opened);
  if (arguments.step) throw InputError({"error.step_use"}, {.key = "--step"});
  if (arguments.action != Action::Window) printRemarks(source, errors);
  if (arguments.panes) source.view.panes = *arguments.panes;
  const double endS = source.take->timing().endS();
  for (const double timeS : arguments.timesS) {
    // The tolerance accepts the scene's end time after it has been rounded in a CSV.
    if (timeS >= 0 && timeS <= endS * (1 + 1e-11)) continue;
    throw InputError({"error.time_outside", {timeS, endS}}, {.file = source.origin.name(), .key = "--at"});
  }
  // A warning, such as a missing texture, is fatal outside the window: the export would be silently wrong.
  const auto& warnings = source.take->info().warnings;
  if (arguments.action != Action::Window && !warnings.empty())
    throw warnings.front().inFile(source.origin.name());
  return opened;
}

double singleTime(const Arguments& arguments) {
  if (arguments.timesS.size() > 1) throw InputError({"error.one_time"}, {.key = "--at"});
  return arguments.timesS.empty() ? 0 : arguments.timesS.front();
}

/// Whether the output's extension is that of an image or video format (`pictures`), or of a data format.
bool outputIs(const Arguments& arguments, bool pictures) {
  return std::ranges::any_of(exportFormats(), [&](const ExportFormat& format) {
    return format.pictures == pictures && format.extension == arguments.output.extension();
  });
}

ExportRequest requestFor(const Arguments& arguments, const Source& source, FileSystem& files) {
  const OutputFile output(files, arguments.output,
                          exportInputsOf(source.origin, source.take->document(), files));
  ExportRequest request{source.take, source.view, output, arguments.timesS};
  request.sizePx = arguments.sizePx.value_or(request.sizePx);
  return request;
}

/// The package that the output is a rig for, if any.
const Package* packageOf(const Arguments& arguments) {
  for (const Package& package : kPackages) {
    if (arguments.action == Action::Bake && package.extension == arguments.output.extension() &&
        (arguments.package.empty() || arguments.package == package.name))
      return &package;
  }
  return nullptr;
}

/// Throws InputError for an option that the output cannot use, since ignoring it would hide a mistake.
void checkOutputOptions(const Arguments& arguments) {
  const bool rig = packageOf(arguments) != nullptr;
  if (!arguments.package.empty() && !rig) throw InputError({"error.package_option"}, {.key = "--for"});
  if (arguments.forSelected && !rig) throw InputError({"error.package_selected"}, {.key = "--selected"});
  if (!arguments.timesS.empty() && rig) throw InputError({"error.package_times"}, {.key = "--at"});
  const bool rendering = arguments.action == Action::Render;
  if (!arguments.caption.empty() && !rendering) throw InputError({"error.caption_use"}, {.key = "--caption"});
  if ((arguments.fromS || arguments.toS) &&
      (!rendering || arguments.output.extension() == ".png" || !arguments.timesS.empty()))
    throw InputError({"error.range_use"}, {.key = arguments.fromS ? "--from" : "--to"});
  checkCaption(arguments.caption);
}

void bake(const Arguments& arguments, Assets& assets, std::ostream& out, std::ostream& errors) {
  const std::string extension = arguments.output.extension();
  const Package* package = packageOf(arguments);
  if (!arguments.output.empty() && extension != ".json" && extension != ".html" && package == nullptr &&
      !outputIs(arguments, false)) {
    throw InputError({"error.bake_ending"}, {.file = arguments.output.text()});
  }
  if (extension == ".glb" && !arguments.timesS.empty())
    throw InputError({"error.glb_times"}, {.key = "--at"});
  const Opened opened = load(arguments, assets, errors);
  if (const auto* text = std::get_if<ClassText>(&opened))
    return bakeClass(loadGivenClass(*text, arguments, assets), arguments, assets, out, errors);
  const auto& source = std::get<Source>(opened);
  if (extension == ".html") throw InputError({"error.bake_ending"}, {.file = arguments.output.text()});
  if (arguments.output.empty()) return writeTakeCsv(out, *source.take, arguments.timesS, {});

  TerminalProgress progress(errors, arguments.output.text());
  if (extension == ".json") {
    const Document& document = source.take->document();
    saveScene({document, source.view, source.extras},
              {assets.files(), arguments.output, inputsOf(source.origin, document, assets.files())});
    return;
  }
  ExportRequest request = requestFor(arguments, source, assets.files());
  if (package != nullptr) {
    const std::string rig =
        packageScript(source.take->document(), *package,
                      arguments.forSelected ? ScriptScope::SelectedObject : ScriptScope::WholeScene,
                      arguments.outputLanguage());
    return request.output.write([&](std::ostream& file) { file << rig; });
  }
  // The exported data must not depend on which panes were visible when the scene was saved.
  request.view.panes = arguments.panes.value_or(Panes::Both);
  exportTake(request, {}, Progress(progress));
}

/// Draws with no window. OpenGL is started for the first picture, so that bad input is reported before its
/// absence.
class HeadlessPictures {
 public:
  HeadlessPictures(const Arguments& arguments, std::ostream& errors)
      : arguments_(arguments), errors_(errors) {}

  Image operator()(const PictureRequest& picture) {
    if (!pictures_) {
      context_.emplace();
      if (!pictures_.emplace().hasFont())
        errors_ << english()({"cli.warning", {arguments_.output.text(), english()("error.no_font")}});
    }
    return pictures_->renderPicture(picture, language_, arguments_.theme.value_or(Theme::Dark));
  }

 private:
  const Arguments& arguments_;
  std::ostream& errors_;
  Language language_ = arguments_.outputLanguage();
  std::optional<HeadlessContext> context_;
  std::optional<PictureRenderer> pictures_;
};

void render(const Arguments& arguments, Assets& assets, std::ostream& errors) {
  const std::string extension = arguments.output.extension();
  if (arguments.output.empty()) throw InputError({"error.no_output"});
  if (!outputIs(arguments, true) && extension != ".html")
    throw InputError({"error.render_ending"}, {.file = arguments.output.text()});
  if (extension == ".png") singleTime(arguments);
  const Opened opened = load(arguments, assets, errors);
  TerminalProgress progress(errors, arguments.output.text());
  HeadlessPictures pictures(arguments, errors);
  if (const auto* text = std::get_if<ClassText>(&opened))
    return renderClass(loadGivenClass(*text, arguments, assets), arguments, assets, std::ref(pictures),
                       Progress(progress), errors);
  const auto& source = std::get<Source>(opened);
  if (extension == ".html") throw InputError({"error.render_ending"}, {.file = arguments.output.text()});
  ExportRequest request = requestFor(arguments, source, assets.files());
  request.caption = arguments.caption;
  request.rangeS = {arguments.fromS.value_or(0), arguments.toS.value_or(source.take->timing().endS())};
  checkExportRange(source.take->timing(), *request.rangeS);
  exportTake(request, std::ref(pictures), Progress(progress));
}

/// Returns nothing for what the window takes as if it were dropped: a class to mark, or a table whose columns
/// the user must pick. If such a table comes with options, it throws instead, since the picker would drop
/// them.
std::optional<Opened> loadForWindow(const Arguments& arguments, Assets& assets, std::ostream& errors) {
  const Path given = arguments.source;
  const bool isPreset =
      !Origin::named(arguments.source).preset.empty() || given == "class" || given == "tour";
  if (!isPreset && assets.files().exists(given) &&
      (isNamedAsZip(given) || assets.files().status(given).kind == FileKind::Folder))
    return std::nullopt;
  try {
    return load(arguments, assets, errors);
  } catch (const UnfinishedScene& saved) {
    if (arguments.panes || arguments.step) throw;
    return sourceToMend(given, saved, assets, {});
  } catch (const UnclearColumns&) {
    const bool hasOptions = !arguments.columns.empty() || !arguments.overrides.empty() ||
                            !arguments.script.empty() || !arguments.timesS.empty() || arguments.panes ||
                            arguments.step;
    if (hasOptions) throw;
    return std::nullopt;
  }
}

/// For a program that was started from a file manager, whose standard error nobody sees.
void showInWindow(const InputError& error, const Arguments& arguments, Assets& assets) {
  try {
    DesktopApp app(loadSource({.preset = presetNames().front()}, {}, assets), assets, arguments);
    app.shell().warn(error);
    while (app.step()) {
    }
  } catch (const Error&) {
    return;  // There is no window to be had, and the first error is the one to report.
  }
}

void openWindow(const Arguments& arguments, Assets& assets, std::ostream& errors) {
  if (!arguments.output.empty()) throw InputError({"error.window_output"}, {.key = "-o"});
  const bool unseen = leaveOwnConsole();
  try {
    const double timeS = singleTime(arguments);
    std::optional<Opened> loaded = loadForWindow(arguments, assets, errors);
    const Source* scene = loaded ? std::get_if<Source>(&*loaded) : nullptr;
    if (auto* text = loaded ? std::get_if<ClassText>(&*loaded) : nullptr) {
      loadGivenClass(*text, arguments, assets);
      text->checked = true;
      text->firstStep = arguments.step;
    }
    const Source source =
        scene != nullptr ? *scene : loadSource({.preset = presetNames().front()}, {}, assets);
    DesktopApp app(source, assets, arguments);
    app.editor().seek(timeS);
    if (loaded && scene == nullptr) app.shell().open(*loaded);
    // A dropped rig is marked, and shown at its worst moment. Options ask for some other view of it.
    const bool marks = source.take->info().isRecorded && source.origin.ball == BallChoice() &&
                       arguments.timesS.empty() && !arguments.panes;
    if (!loaded || marks) app.shell().input.push({FilesDropped{{arguments.source}}});
    while (app.step()) {
    }
  } catch (const std::exception& failure) {
    const auto* badInput = dynamic_cast<const InputError*>(&failure);
    if (unseen) {
      showErrorBox(Language(arguments.language.value_or(systemLanguage(languageCodes())))(
          {"plain", {causeOf(failure)}}));
    } else if (badInput != nullptr && arguments.fromDesktop) {
      showInWindow(*badInput, arguments, assets);
    }
    throw;
  }
}

void printVersion(std::ostream& out) {
  // First, in case the driver is what crashes.
  if (!(out << versionLine() << std::flush)) return;
  try {
    const HeadlessContext context;
    out << rendererLines();
  } catch (const Error& error) {
    out << "Renderer: none. " << error.what() << '\n';
  }
}

void listPresets(std::ostream& out) {
  for (const Lesson* lesson : lessons()) {
    for (const std::string& name : lesson->allPresets())
      out << fmt::format("{}\t{}\t{}\n", name, lesson->schema.lesson, english()("preset." + name));
  }
}

void perform(const Arguments& arguments, Assets& assets, std::ostream& out, std::ostream& errors) {
  try {
    switch (arguments.action) {
      case Action::Version:
        return printVersion(out);
      case Action::Window:
        return openWindow(arguments, assets, errors);
      case Action::Bake:
        return bake(arguments, assets, out, errors);
      case Action::Render:
        return render(arguments, assets, errors);
      case Action::Check:
        return checkSubmissions(arguments, assets, out, errors);
      case Action::Presets:
        return listPresets(out);
      case Action::Print:
        out << arguments.text;
    }
  } catch (const InputError& error) {
    // An export can fail on the scene, as when an expression is undefined between frames. Name the file.
    throw error.inFile(error.where().key.empty() || error.where().key.starts_with('-') ? ""
                                                                                       : arguments.source);
  }
}

}  // namespace

int runCommandLine(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors) {
  try {
    Assets assets;
    const Arguments arguments = parseArguments(words);
    checkOutputOptions(arguments);
    perform(arguments, assets, out, errors);
    if (out.flush()) return 0;
    // A closed pipe is normal for the help or a list, but for a bake it means lost data.
    if (errno == EPIPE && arguments.action != Action::Bake && arguments.action != Action::Check) return 0;
    throw Error({errno == EPIPE ? "error.output_closed" : "error.output"});
  } catch (const std::exception& error) {
    errors << "ballrig: " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace ballrig
