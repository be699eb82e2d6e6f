#include "app/arguments.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "base/error.h"
#include "base/strings.h"
#include "base/system/desktop.h"
#include "base/system/system.h"
#include "formats/images/image_file.h"
#include "lessons/catalogue.h"
#include "marking/gradebook.h"

namespace ballrig {

namespace {

[[noreturn]] void refuse(const std::string& option, Message message) {
  throw InputError(std::move(message), {.key = option});
}

std::string helpText() {
  std::string text = english()("cli.help");
  if (!bundledNotices().empty()) text += english()("cli.licences");
  for (const Lesson* lesson : lessons()) {
    text += english()({"cli.keys", {lesson->schema.lesson}});
    for (const Parameter& parameter : lesson->schema.parameters) {
      const std::string name =
          parameter.unit.empty() ? parameter.key : fmt::format("{} ({})", parameter.key, parameter.unit);
      text += fmt::format("  {:<24}{}\n", name, english()(parameter.textId() + ".about"));
    }
  }
  return text;
}

Override parseOverride(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string::npos || equals == 0) refuse("--set", {"error.option_set", {excerpt(text)}});
  return {std::string(trimmed(text.substr(0, equals))), text.substr(equals + 1)};
}

void parseTimes(std::string_view text, std::vector<double>& timesS) {
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view word = text.substr(start, text.find(',', start) - start);
    const auto timeS = parseNumber(word);
    if (!timeS) refuse("--at", {"error.option_at", {excerpt(word)}});
    timesS.push_back(*timeS);
    start += word.size() + 1;
  }
}

double parseTime(const std::string& option, const std::string& text) {
  const auto timeS = parseNumberWithComma(text);
  if (!timeS) refuse(option, {"error.option_time", {excerpt(text)}});
  return *timeS;
}

auto parseOption(const std::string& option, const std::string& text, const auto& parser) {
  try {
    return parser(text);
  } catch (const InputError& error) {
    throw error.atKey(option);
  }
}

std::string nonEmpty(const std::string& option, const std::string& text) {
  if (text.empty()) refuse(option, {"error.option_output"});
  return text;
}

const std::string& oneOf(const std::string& option, const std::string& text,
                         const std::vector<std::string>& names) {
  if (std::ranges::count(names, text) == 0) refuse(option, {"error.choice", {excerpt(text), listed(names)}});
  return text;
}

/// Reads the command and then the source from the positional arguments.
void readPositionals(std::span<const std::string> words, Arguments& arguments) {
  const std::vector<std::string> commands{"bake", "render", "check", "presets"};
  const auto command = words.empty() ? commands.end() : std::ranges::find(commands, words.front());
  if (command != commands.end()) {
    arguments.action = std::array{Action::Bake, Action::Render, Action::Check, Action::Presets}.at(
        static_cast<std::size_t>(command - commands.begin()));
    words = words.subspan(1);
  } else if (words.size() > 1) {
    throw InputError({"error.command", {excerpt(words.front()), nearestName(words.front(), commands)}});
  }
  if (arguments.action == Action::Check) {
    if (words.empty()) throw InputError({"error.check_what"});
    if (!arguments.columns.empty()) refuse("--columns", {"error.columns_use"});
    arguments.submissions.assign(words.begin(), words.end());
    return;
  }
  if (!arguments.points.empty() || !arguments.sheet.empty())
    refuse(arguments.sheet.empty() ? "--points" : "--sheet", {"error.check_only"});
  const std::size_t most = arguments.action == Action::Presets ? 0 : 1;
  if (words.size() > most) throw InputError({"error.extra_word", {excerpt(words[most])}});
  if (!words.empty()) {
    arguments.source = nonEmpty("SOURCE", words.front());
  } else if (arguments.action == Action::Window) {
    arguments.source = presetNames().front();
  } else if (arguments.action != Action::Presets) {
    throw InputError({"error.no_source", {*command}});
  }
}

}  // namespace

Arguments parseArguments(const std::vector<std::string>& words) {
  Arguments arguments;
  std::vector<std::string> positionals;
  CLI::App app;
  // On Windows, CLI11 would take the path /a.json for an option.
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "");
  bool wantsNotices = false;
  if (!bundledNotices().empty()) app.add_flag("--licences", wantsNotices);
  app.add_option("words", positionals);
  // Options are handled in order, so the later of two values for one key wins.
  const auto option = [&](const std::string& names, const std::function<void(const std::string&)>& use) {
    app.add_option_function<std::string>(names, use)->trigger_on_parse();
  };
  option("-o,--output", [&](const std::string& text) { arguments.output = nonEmpty("-o", text); });
  option("--set", [&](const std::string& text) { arguments.overrides.push_back(parseOverride(text)); });
  option("--script", [&](const std::string& text) { arguments.script = nonEmpty("--script", text); });
  option("--for", [&](const std::string& text) {
    arguments.package = oneOf("--for", text, {"blender", "maya"});
  });
  app.add_flag("--selected", arguments.forSelected);
  app.add_flag("--from-desktop", arguments.fromDesktop);
  option("--page", [&](const std::string& text) { arguments.page = text; });
  option("--step", [&](const std::string& text) {
    const double step = parseNumber(text).value_or(0);
    if (step < 1 || step > 1e9 || step != std::floor(step))
      refuse("--step", {"error.option_step", {excerpt(text)}});
    arguments.step = static_cast<std::size_t>(step) - 1;
  });
  option("--ball", [&](const std::string& text) { arguments.ball.name = text; });
  option("--radius", [&](const std::string& text) {
    arguments.ball.radiusM = parseNumberWithComma(text);
    if (!(arguments.ball.radiusM >= limits::kMinRadiusM && arguments.ball.radiusM <= limits::kMaxRadiusM))
      refuse("--radius", {"error.option_radius", {excerpt(text), limits::kMinRadiusM, limits::kMaxRadiusM}});
  });
  option("--points", [&](const std::string& text) {
    for (const auto& [word, points] : parseOption("--points", text, parsePoints))
      arguments.points[word] = points;
  });
  option("--sheet", [&](const std::string& text) { arguments.sheet = nonEmpty("--sheet", text); });
  option("--columns", [&](const std::string& text) {
    arguments.columns = parseOption("--columns", text, parseColumnChoice);
  });
  option("--fps", [&](const std::string& text) { arguments.overrides.push_back({common_keys::kFps, text}); });
  option("--at", [&](const std::string& text) { parseTimes(text, arguments.timesS); });
  option("--from", [&](const std::string& text) { arguments.fromS = parseTime("--from", text); });
  option("--to", [&](const std::string& text) { arguments.toS = parseTime("--to", text); });
  option("--caption", [&](const std::string& text) { arguments.caption = text; });
  option("--size",
         [&](const std::string& text) { arguments.sizePx = parseOption("--size", text, parsePictureSize); });
  option("--view",
         [&](const std::string& text) { arguments.panes = panesNamed(oneOf("--view", text, panesNames())); });
  option("--language",
         [&](const std::string& text) { arguments.language = oneOf("--language", text, languageCodes()); });
  option("--theme", [&](const std::string& text) {
    arguments.theme = oneOf("--theme", text, {"dark", "light"}) == "dark" ? Theme::Dark : Theme::Light;
  });

  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    if (wantsNotices) {
      arguments.action = Action::Print;
      arguments.text = bundledNotices();
    } else {
      readPositionals(positionals, arguments);
    }
  } catch (const CLI::CallForHelp&) {
    arguments.action = Action::Print;
    arguments.text = helpText();
  } catch (const CLI::CallForVersion&) {
    arguments.action = Action::Version;
  } catch (const CLI::ParseError& error) {
    throw InputError({"error.usage", {error.what()}});
  }
  return arguments;
}

}  // namespace ballrig
