#pragma once

#include <optional>
#include <string>

#include "editor/session/document_editor.h"
#include "editor/session/playback.h"
#include "lessons/source.h"

namespace ballrig {

/// Where the open scene came from.
struct OpenFile {
  Origin origin;
  SceneExtras extras{};
  std::optional<ImportReport> importReport{};  ///< Until the user has answered it.
};

/// What decides the effect of the next click or drag.
struct ToolState {
  Selection selection{};
  Selection brokenSlopes{};  ///< Keys whose two slopes move separately, though they may still be equal.
  bool autoKey = false;
  bool recording = false;
  std::string wallsToDraw{};  ///< If set, the next drag on the floor adds a wall to this scene key.
};

/// All that the user has set up around one scene. It is a value, so the guided class can set it aside and
/// bring it back.
struct Workspace {
  OpenFile file;
  DocumentEditor edits;
  View view{};
  Playback playback{};
  ToolState tools{};
};

}  // namespace ballrig
