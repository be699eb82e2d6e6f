#pragma once

#include <filesystem>

#include "editor/editor.h"

// The open scene and its files. Each of these throws Error and leaves the scene as it was.

namespace ballrig {

void openScene(Editor& editor, const Origin& origin);

/// Refuses a scene that does not bake, since its file would not open again, and its exports would be stale.
void checkBaked(Editor& editor);

void saveSceneAs(Editor& editor, const std::filesystem::path& path);

/// Sets an image parameter, once the file has been read as an image.
void useImage(Editor& editor, const std::string& parameter, const std::filesystem::path& path);

}  // namespace ballrig
