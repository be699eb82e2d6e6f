#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/session/document_editor.h"
#include "editor/session/playback.h"
#include "editor/session/preview.h"
#include "lessons/source.h"
#include "motion/rolling/route_home.h"

namespace ballrig {

/// Where the open scene came from.
struct OpenFile {
  Origin origin;
  SceneExtras extras{};
  std::optional<ImportReport> importReport{};  ///< Set until the user has answered the report.
};

/// The puzzle's board, on which a drag is made of straight moves.
struct MoveBoard {
  glm::dvec3 homeM;
  double radiusM;
  Route hint;  ///< Its corners attract the ball, as the board's spots do.
};

/// The state that decides what the next click or drag does.
struct ToolState {
  Selection selection{};
  Selection brokenSlopes{};  ///< Keys whose two slopes move separately, though they may still be equal.
  bool autoKey = false;
  bool recording = false;
  std::string rowToDraw{};      ///< If set, the next drag on the floor adds a row to this scene key.
  std::optional<RowRef> row{};  ///< See selectedRow().
  std::optional<MoveBoard> board{};
};

/// A trail, a chase or a throw that was on show and was not kept, with the scene and the time that it needs.
struct UnkeptMotion {
  Document document;
  std::optional<Trail> trail;
  PendingEdit pending;
  double timeS;
};

/// The user's whole editing state for one scene. It is copyable, so it can be set aside and brought back.
struct Workspace {
  OpenFile file;
  DocumentEditor edits;
  View view{};
  Playback playback{};
  ToolState tools{};
  std::vector<UnkeptMotion> discardedMotions{};  ///< For Undo, oldest first.
  std::vector<UnkeptMotion> undoneMotions{};     ///< For Redo.
};

}  // namespace ballrig
