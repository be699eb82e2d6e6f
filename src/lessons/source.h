#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/files/path.h"
#include "base/tasks/progress.h"
#include "formats/scenes/scene_file.h"
#include "lessons/assets.h"
#include "lessons/take.h"

namespace ballrig {

/// Where a scene came from: a preset, a file, or neither for a new one.
struct Origin {
  std::string preset{};
  Path file{};
  Path importedFrom{};  ///< The table of positions that the scene was made from, even once it is saved as a
                        ///< scene.

  /// Of the scene file's bytes when it was last opened or saved here.
  std::size_t contentHash = 0;

  /// A preset's name, or else a file's. `./circle` is the file.
  static Origin named(const std::string& source);
  [[nodiscard]] std::string name() const { return preset.empty() ? file.text() : preset; }
  /// Saving in place must never overwrite imported data.
  [[nodiscard]] bool isSceneFile() const;
  /// Whether saving in place would replace something other than what was last opened or saved here.
  [[nodiscard]] bool changedOnDisk(const FileSystem& files) const;
};

/// How a file that is not a scene was made into one.
struct ImportReport {
  Message taken;
  std::vector<Message> warnings;
  std::string sizeParameter;  ///< The default size may be absurd beside the data, so another is offered.
  double fittingSize;
};

/// A scene that has been read and baked, and so is known to be good.
struct Source {
  Origin origin;
  View view;
  std::shared_ptr<const Take> take;
  std::optional<ImportReport> importReport{};
  SceneExtras extras{};
};

/// Of the files that open as a scene.
std::vector<std::string> sourceExtensions();

/// As the preset itself has it, without baking that.
View presetView(const std::string& preset);

/// Every file that the scene reads or was imported from, but not its own scene file. Saving must replace none
/// of them.
std::vector<Path> inputsOf(const Origin& origin, const Document& document, const FileSystem& files);
/// The same with its scene file, which an export must not replace either.
std::vector<Path> exportInputsOf(const Origin& origin, const Document& document, const FileSystem& files);

/// Load, override and bake, for the window and the command line alike. Throws InputError, naming the origin.
Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets,
                  const Progress& progress = {});

}  // namespace ballrig
