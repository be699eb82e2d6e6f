#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/files/file_system.h"
#include "base/files/output_file.h"
#include "document/document.h"
#include "formats/scenes/scene_comments.h"
#include "scene/view.h"

namespace ballrig {

/// A scene file's folder, where its relative paths start. An empty path means the working directory.
struct SceneFolder {
  const FileSystem& files;
  Path path{};

  /// The absolute path that `text` stands for in a file of this folder.
  [[nodiscard]] Path pathOf(std::string text) const;
  /// How a file of this folder names `file`.
  [[nodiscard]] std::string textOf(const Path& file) const;
};

constexpr int kSceneVersion = 1;

/// The parts of a scene file that this release does not interpret. Saving writes them back.
struct SceneExtras {
  std::vector<SceneComment> comments{};
  std::string unknownView = "{}";  ///< The members of `view` that were ignored, as JSON.
};

struct SceneFile {
  Document document;
  View view{};
  SceneExtras extras{};
  std::uint64_t contentHash = 0;  ///< The hash of the text that the scene was parsed from.
};

/// One `--set`. The value is JSON, or else plain text. A relative path starts from the working directory.
struct Override {
  std::string key;
  std::string value;
};

/// An Override that is `text` itself, even if that looks like JSON.
Override textOverride(std::string key, const std::string& text);

/// Parses a scene of one of the lessons in `schemas`, by default the first. Relative paths start from
/// `folder`. Throws InputError. An overridden value is never validated, so `--set` can fix a bad one.
SceneFile parseScene(std::string_view text, const SceneFolder& folder, std::span<const Schema* const> schemas,
                     std::span<const Override> overrides = {});

/// Writes one scene key, or one keyframe, on each line, always in the same order.
std::string formatScene(const SceneFile& scene, const SceneFolder& folder);

/// Returns contentHashOf() the text written.
std::uint64_t saveScene(const SceneFile& scene, const OutputFile& output);

}  // namespace ballrig
