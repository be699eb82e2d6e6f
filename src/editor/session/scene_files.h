#pragma once

#include "base/files/path.h"
#include "editor/session/editor.h"

namespace ballrig {

// The open scene and its files. Each of these throws Error and leaves the scene as it was. What reads or
// writes a user's file takes no Editor, and so can run on another thread.

/// A preset, or with no name a new scene.
void openPreset(Editor& editor, const std::string& preset);

/// Refuses a scene whose bake has failed, since its file would not open again, and its exports would be
/// stale.
void checkBaked(const Editor& editor);
void noteSaved(Editor& editor, const Document& saved, const Path& path, std::size_t contentHash);

/// A file for a parameter, or one of its examples, that is known to be readable.
struct ChosenFile {
  std::string parameter;
  std::string name;
  std::optional<Document> retimed{};  ///< With that file, if the scene's clock follows it.
};

ChosenFile readChosenFile(const Document& document, const std::string& parameter, const Path& path,
                          Assets& assets);
void useFile(Editor& editor, const ChosenFile& file);

}  // namespace ballrig
