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
  const Rigging& rigging = editor.lesson().rigging.value();
  changeInOneStep(editor,
                  editor.document().with(rigging.script, text).with(rigging.method, rigging.scriptMethod));
}

void openChallenge(Editor& editor, const Challenge& challenge) {
  // The bake may replace the Take that holds `challenge`.
  const double timeS = challenge.passed ? 0 : challenge.worstS;
  changeInOneStep(editor, editor.lesson().rigging.value().withChallenge(editor.document(), challenge.id));
  editor.refresh(std::chrono::milliseconds(200));
  stopAt(editor, timeS);
  frameScene(editor);
}

void useSolution(Editor& editor, const Challenge& challenge, const Language& language) {
  changeInOneStep(editor,
                  editor.lesson().rigging.value().withSolution(editor.document(), challenge.id, language));
}

}  // namespace ballrig
