#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "formats/scene_file.h"
#include "lessons/assets.h"
#include "lessons/take.h"

namespace ballrig {

/// Where a scene came from: one of the two is set.
struct Origin {
  std::string preset{};
  std::filesystem::path file{};

  /// A preset's name, or else a file's. `./circle` is the file.
  static Origin named(const std::string& source);
  [[nodiscard]] std::string name() const { return preset.empty() ? file.string() : preset; }
};

/// A scene that has been read and baked, and so is known to be good.
struct Source {
  Origin origin;
  View view;
  std::shared_ptr<const Take> take;
};

/// Load, override and bake, for the window and the command line alike. Throws InputError, naming the origin.
Source loadSource(const Origin& origin, std::span<const Override> overrides, Assets& assets);

}  // namespace ballrig
