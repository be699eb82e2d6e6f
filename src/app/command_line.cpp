#include "app/command_line.h"

#include <fmt/format.h>
#include <ostream>

#include "app/arguments.h"
#include "app/desktop_app.h"
#include "app/headless_context.h"
#include "app/picture.h"
#include "base/files.h"
#include "formats/image_file.h"
#include "lessons/catalogue.h"
#include "lessons/take_csv.h"

namespace ballrig {

namespace {

/// The scene, with the options that bear on it applied and checked.
Source load(const Arguments& arguments, Assets& assets) {
  Source source = loadSource(Origin::named(arguments.source), arguments.overrides, assets);
  if (arguments.panes) source.view.panes = *arguments.panes;
  const double endS = source.take->timing().endS();
  for (const double timeS : arguments.timesS) {
    // The slack takes the scene's own last time after it has been through a CSV.
    if (timeS >= 0 && timeS <= endS * (1 + 1e-11)) continue;
    throw InputError({"error.time_outside", {timeS, endS}}, {.file = source.origin.name(), .key = "--at"});
  }
  // The window can carry on and show a warning. An export would be silently wrong.
  const auto warnings = source.take->warnings();
  if (arguments.action != Action::Window && !warnings.empty())
    throw warnings.front().inFile(source.origin.name());
  return source;
}

double singleTime(const Arguments& arguments) {
  if (arguments.timesS.size() > 1) throw InputError({"error.one_time"}, {.key = "--at"});
  return arguments.timesS.empty() ? 0 : arguments.timesS.front();
}

void bake(const Arguments& arguments, std::ostream& out) {
  const std::string ending = endingOf(arguments.output);
  if (!arguments.output.empty() && ending != ".csv" && ending != ".json") {
    throw InputError({"error.bake_ending"}, {.file = arguments.output.string()});
  }
  Assets assets;
  const Source source = load(arguments, assets);
  const auto write = [&](std::ostream& stream) { writeTakeCsv(stream, *source.take, arguments.timesS); };
  if (ending == ".json") return saveScene({source.take->document(), source.view}, arguments.output);
  if (ending == ".csv") return writeAtomically(arguments.output, write);
  write(out);
}

void render(const Arguments& arguments) {
  if (arguments.output.empty()) throw InputError({"error.no_output"});
  if (endingOf(arguments.output) != ".png")
    throw InputError({"error.render_ending"}, {.file = arguments.output.string()});
  const double timeS = singleTime(arguments);
  Assets assets;
  const Source source = load(arguments, assets);
  const HeadlessContext context;
  savePng(renderPicture(*source.take, source.view, timeS, arguments.sizePx.value_or(glm::ivec2(1280, 720)),
                        english()),
          arguments.output);
}

void openWindow(const Arguments& arguments) {
  if (!arguments.output.empty()) throw InputError({"error.window_output"}, {.key = "-o"});
  const double timeS = singleTime(arguments);
  Assets assets;
  DesktopApp app(load(arguments, assets), assets, arguments.sizePx);
  app.editor().seek(timeS);
  while (app.step()) {
  }
}

void listPresets(std::ostream& out) {
  for (const Lesson* lesson : lessons()) {
    for (const std::string& name : lesson->presets)
      out << fmt::format("{}\t{}\t{}\n", name, lesson->schema.lesson, english()("preset." + name));
  }
}

void perform(const Arguments& arguments, std::ostream& out) {
  try {
    switch (arguments.action) {
      case Action::Window:
        return openWindow(arguments);
      case Action::Bake:
        return bake(arguments, out);
      case Action::Render:
        return render(arguments);
      case Action::Presets:
        return listPresets(out);
      case Action::Print:
        out << arguments.text;
    }
  } catch (const InputError& error) {
    // An expression can turn out to be undefined at a time between two frames.
    throw error.inFile(error.where().key.empty() || error.where().key.starts_with('-') ? ""
                                                                                       : arguments.source);
  }
}

}  // namespace

int runCommandLine(const std::vector<std::string>& words, std::ostream& out, std::ostream& errors) {
  try {
    perform(parseArguments(words), out);
    if (!out.flush()) throw Error({"error.output"});
    return 0;
  } catch (const std::exception& error) {
    errors << "ballrig: " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace ballrig
