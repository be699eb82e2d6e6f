#pragma once

#include <filesystem>

#include "editor/editor.h"

// The open scene and its files. Each of these throws Error and leaves the scene as it was.

namespace ballrig {

void openScene(Editor& editor, const Origin& origin);

/// Refuses a scene that does not bake, since its file would not open again, and its exports would be stale.
void checkBaked(Editor& editor);

void saveSceneAs(Editor& editor, const std::filesystem::path& path);

/// Sets a parameter to a file, or to one of its examples. The scene's clock follows, if it is that file's.
void useFile(Editor& editor, const std::string& parameter, const std::filesystem::path& path);

}  // namespace ballrig
