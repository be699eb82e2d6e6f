#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files/path.h"
#include "base/text.h"
#include "formats/scenes/scene_file.h"
#include "formats/tables/track_file.h"
#include "marking/marking.h"
#include "scene/palette.h"

namespace ballrig {

enum class Action { Window, Bake, Render, Check, Presets, Version, Print };

/// The parsed command line, validated as far as is possible without the scene.
struct Arguments {
  Action action = Action::Window;
  std::string text;  ///< For Action::Print: the help or the licences.
  std::string source;
  std::vector<Path> submissions;  ///< For Action::Check: files and folders.
  BallChoice ball;
  Points points;
  Path sheet;
  ColumnChoice columns;
  Path output;
  Path script;
  std::string package;  ///< Which one a `.py` is for.
  bool forSelected = false;
  bool fromDesktop = false;         ///< Started by a file manager, so nobody reads standard error.
  std::optional<std::size_t> step;  ///< Of a class, from 0.
  Path page;
  std::vector<Override> overrides;
  std::vector<double> timesS;
  std::optional<double> fromS;
  std::optional<double> toS;
  std::string caption;
  std::optional<glm::ivec2> sizePx;
  std::optional<Panes> panes;
  std::optional<std::string> language;
  std::optional<Theme> theme;

  /// Outside the window it is English unless another is asked for, whatever the system's language.
  [[nodiscard]] Language outputLanguage() const { return Language(language.value_or("en")); }
};

/// `words` leaves out the program's name. Throws InputError.
Arguments parseArguments(const std::vector<std::string>& words);

}  // namespace ballrig
