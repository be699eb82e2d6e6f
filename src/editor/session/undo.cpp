#include "editor/session/undo.h"

#include <algorithm>

namespace ballrig {
namespace {

/// A motion waits until every later edit of the Document has been undone.
bool hasMotionFor(const Document& document, const std::vector<UnkeptMotion>& motions) {
  return std::ranges::count(motions, document, &UnkeptMotion::document) > 0;
}

bool bringBack(Editor& editor, std::vector<UnkeptMotion>& motions) {
  if (!hasMotionFor(editor.document(), motions)) return false;
  while (motions.back().document != editor.document()) motions.pop_back();
  UnkeptMotion& motion = motions.back();
  editor.edits.setPending(std::move(motion.pending));
  editor.playback.pause();
  editor.playback.setTiming(editor.edits.staged().timing(), editor.view.playRangeS);
  editor.playback.seek(motion.timeS);
  editor.preview.setTrail(std::move(motion.trail));
  motions.pop_back();
  return true;
}

}  // namespace

void discardMotion(Editor& editor) {
  editor.rememberMotion();
  editor.preview.trail() ? editor.preview.easeFromTrail() : editor.edits.discardPending();
}

bool canUndoMotion(const Editor& editor) {
  return editor.hasUnkeptMotion() || hasMotionFor(editor.document(), editor.discardedMotions);
}

bool canRedoMotion(const Editor& editor) {
  return !editor.preview.trail() && hasMotionFor(editor.document(), editor.undoneMotions);
}

bool undoMotion(Editor& editor) {
  if (!editor.hasUnkeptMotion()) return bringBack(editor, editor.discardedMotions);
  editor.undoneMotions.push_back(editor.unkeptMotion());
  editor.preview.trail() ? editor.preview.setTrail(std::nullopt) : editor.edits.discardPending();
  return true;
}

bool redoMotion(Editor& editor) {
  return canRedoMotion(editor) && bringBack(editor, editor.undoneMotions);
}

}  // namespace ballrig
