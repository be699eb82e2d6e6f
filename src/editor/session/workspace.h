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
  std::optional<ImportReport> importReport{};  ///< Set until the user has answered the report.
};

/// The state that decides what the next click or drag does.
struct ToolState {
  Selection selection{};
  Selection brokenSlopes{};  ///< Keys whose two slopes move separately, though they may still be equal.
  bool autoKey = false;
  bool recording = false;
  std::string rowToDraw{};      ///< If set, the next drag on the floor adds a row to this scene key.
  std::optional<RowRef> row{};  ///< See selectedRow().
};

/// The user's whole editing state for one scene. It is copyable, so the guided class can set it aside and
/// restore it.
struct Workspace {
  OpenFile file;
  DocumentEditor edits;
  View view{};
  Playback playback{};
  ToolState tools{};
};

}  // namespace ballrig
