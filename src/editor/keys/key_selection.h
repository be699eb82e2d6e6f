#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/session/editor.h"

// What is done to the selected keys together. Each is part of the open gesture, and may throw InputError.

namespace ballrig {

void selectAllKeys(Editor& editor);

/// Copied keys by parameter, with times from the earliest of them.
using KeyClipboard = std::map<std::string, std::vector<Keyframe>>;

KeyClipboard copyKeys(const Editor& editor);

/// They may have been copied in another lesson, where a key of the same name can be of another kind.
bool canPaste(const Editor& editor, const KeyClipboard& keys);
/// The earliest goes at `timeS`. They replace any keys that they land on, and become the selection.
void pasteKeys(Editor& editor, const KeyClipboard& keys, double timeS);

/// Pastes a copy after the selected keys, as far on as they are apart, so that their rhythm goes on.
void duplicateKeys(Editor& editor);

/// One drag of the selected keys. Every move starts again from where they were, so passing over a key does no
/// harm; only one that they are left on is replaced.
class KeyMove {
 public:
  KeyMove(Editor& editor, KeyRef grabbed);

  /// With `snap`, the grabbed key lands on a frame. `valueShift` applies to the keys of its own track.
  /// A move that would take a curve out of its range is passed over.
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
