#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/files/output_file.h"
#include "document/document.h"
#include "formats/scenes/scene_comments.h"
#include "formats/scenes/scene_folder.h"
#include "scene/view.h"

namespace ballrig {

constexpr int kSceneVersion = 1;

/// What a scene file holds that means nothing to this release. Saving writes it back.
struct SceneExtras {
  std::vector<SceneComment> comments{};
  std::string unknownView = "{}";  ///< The members of `view` that were passed over, as JSON.
};

/// Tells whether a file has changed. Its time would not: a copy or a checkout changes that alone, and a
/// memory stick rounds it.
inline std::size_t contentHashOf(std::string_view bytes) {
  return std::hash<std::string_view>()(bytes);
}

struct SceneFile {
  Document document;
  View view{};
  SceneExtras extras{};
  std::size_t contentHash = 0;  ///< Of the text that it was parsed from.
};

/// One `--set`. The value is JSON, or else plain text, and a path in it is taken from the current folder.
struct Override {
  std::string key;
  std::string value;
};

/// Reads a scene of one of the lessons in `schemas`, the first by default, with its paths taken from
/// `folder`. Throws InputError. A value that is overridden is never looked at, so `--set` can mend a bad one.
SceneFile parseScene(std::string_view text, const SceneFolder& folder, std::span<const Schema* const> schemas,
                     std::span<const Override> overrides = {});

/// One scene key, or one key of a track, on each line, always in the same order.
std::string formatScene(const SceneFile& scene, const SceneFolder& folder);

/// Returns the hash of what it wrote.
std::size_t saveScene(const SceneFile& scene, const OutputFile& output);

}  // namespace ballrig
