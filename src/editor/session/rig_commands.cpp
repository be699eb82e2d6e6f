#include "editor/session/rig_commands.h"

#include "editor/session/view_commands.h"

namespace ballrig {

namespace {

void changeInOneStep(Editor& editor, const Document& document) {
  editor.edits.history.endGesture();
  editor.edits.history.change(document);
  editor.edits.history.endGesture();
}

}  // namespace

void replaceScript(Editor& editor, const std::string& text) {
  changeInOneStep(editor, withScript(editor.document(), text));
}

void openChallenge(Editor& editor, const Challenge& challenge) {
  changeInOneStep(editor, withChallenge(editor.document(), challenge.id));
  editor.refresh(std::chrono::milliseconds(200));
  stopAt(editor, challenge.passed ? 0 : challenge.worstS);
  frameScene(editor);
}

void useSolution(Editor& editor, const Challenge& challenge, const Language& language) {
  changeInOneStep(editor, withSolution(editor.document(), challenge.id, language));
}

}  // namespace ballrig
