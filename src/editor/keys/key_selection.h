#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/session/editor.h"

// Operations on the selected keys or row. Each joins the open undo gesture, and may throw InputError.

namespace ballrig {

void selectAllKeys(Editor& editor);

/// The row that was last clicked or drawn in a pane, unless keys have been selected since or it is gone.
std::optional<RowRef> selectedRow(const Editor& editor);
/// Leaves no row selected, since the later ones change their indices.
void deleteRow(Editor& editor, const RowRef& row);

/// Copied keys by parameter, with times relative to the earliest key.
using KeyClipboard = std::map<std::string, std::vector<Keyframe>>;

KeyClipboard copyKeys(const Editor& editor);

/// The keys may come from another lesson, where a parameter of the same name can be of another kind or size.
bool canPaste(const Editor& editor, const KeyClipboard& keys);

/// The tracks after a paste or a move, and the keys that it added.
struct PlacedKeys {
  std::map<std::string, Track> tracks;
  Selection keys;
};

/// The earliest key goes at `timeS`, and each replaces any at its time. Takes no Editor, so that many keys
/// can be merged on another thread.
PlacedKeys pastedInto(const Document& document, const KeyClipboard& keys, double timeS);
/// Stores the pasted keys in the scene, extends the timeline to hold them, and selects them.
void pasteKeys(Editor& editor, PlacedKeys placed);

/// Pastes a copy after the selected keys, with a gap of their mean spacing, so that the rhythm continues.
void duplicateKeys(Editor& editor);

/// One drag of the selected keys. Every move starts from their original positions, so another key is replaced
/// only if the drag ends on it, not if the drag passes over it.
class KeyMove {
 public:
  KeyMove(Editor& editor, KeyRef grabbed);

  /// With `snap`, the grabbed key lands on a frame. `valueShift` applies only to the grabbed key's track.
  /// A move that would take a curve out of its allowed range is ignored.
  void to(double shiftS, const glm::dvec3& valueShift, bool snap);
  /// Lengthens the timeline if a key has gone past its end.
  void finish();

 private:
  Editor& editor_;
  KeyRef grabbed_;
  Document before_;
  Selection moving_;
};

}  // namespace ballrig
