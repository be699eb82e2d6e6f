#include "editor/documents.h"

#include "formats/image_file.h"

namespace ballrig {

void openScene(Editor& editor, const Origin& origin) {
  const Panes panes = editor.view.panes;
  auto overlays = editor.view.overlays;
  if (!editor.origin.preset.empty()) {
    for (const auto& overlay : loadSource(editor.origin, {}, editor.assets()).view.overlays)
      overlays.erase(overlay.first);
  }
  const Lesson* lesson = &editor.lesson();
  editor.open(loadSource(origin, {}, editor.assets()));
  // A teacher who goes through the presets has set the picture up once, for all of them.
  if (origin.preset.empty() || lesson != &editor.lesson()) return;
  editor.view.panes = panes;
  editor.view.overlays.insert(overlays.begin(), overlays.end());
}

void checkBaked(Editor& editor) {
  editor.settle();
  if (const auto& error = editor.bakeError()) throw InputError({"error.save_broken", {error->asArgument()}});
}

void saveSceneAs(Editor& editor, const std::filesystem::path& path) {
  checkBaked(editor);
  saveScene({editor.document(), editor.view}, path);
  editor.history().markSaved();
  editor.origin = {.file = path};
}

void useFile(Editor& editor, const std::string& parameter, const std::filesystem::path& path) {
  const Lesson& lesson = editor.lesson();
  const Parameter& declared = lesson.schema[parameter];
  const bool isFile = !path.empty() && !declared.isExample(path.string());
  const std::string name = (isFile ? std::filesystem::absolute(path) : path).string();
  if (isFile && declared.names == imageEndings()) editor.assets().image(name);
  if (parameter != lesson.sourceKey) return editor.set(parameter, name);
  const Document cleared =
      (declared.entails != nullptr ? declared.entails(editor.document(), name) : editor.document());
  const Document next =
      lesson.completed(cleared.with(parameter, name).with("fps", {}).with("duration", {}), editor.assets());
  static_cast<void>(next.timing());
  editor.history().change(next);
  editor.view.picked.clear();
}

}  // namespace ballrig
