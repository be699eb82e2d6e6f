#include "editor/work/scene_work.h"

#include "editor/session/scene_files.h"
#include "lessons/catalogue.h"

namespace ballrig {

Path fileNamedAfter(const Origin& origin, std::string_view extension) {
  return Path(origin.name().empty() ? "untitled" : origin.name()).withExtension(extension);
}

std::string sceneName(const Origin& origin, const Language& language) {
  if (origin.name().empty()) return language("ui.untitled");
  return origin.preset.empty() ? origin.file.name() : language("preset." + origin.preset);
}

std::string SceneWork::name(const Language& language) const {
  return sceneName(editor_.own().file.origin, language);
}

Path SceneWork::proposedFile(const Language& /*language*/) const {
  return fileNamedAfter(editor_.own().file.origin, ".json");
}

std::vector<Path> SceneWork::inputs() const {
  const Workspace& own = editor_.own();
  return inputsOf(own.file.origin, own.edits.document(), editor_.assets().files());
}

WorkVersion SceneWork::version(bool downloaded) {
  const Workspace& own = editor_.own();
  const Document document = own.edits.document();
  return {
      .check =
          [document, baked = editor_.take().document() == document,
           &assets = editor_.assets()](const Progress& progress) {
            try {
              if (!baked) lessonOf(document).bake(document, assets, progress);
            } catch (const InputError& error) {
              // It opens again as an UnfinishedScene.
              if (!isInTypedCode(error, document)) throw;
            }
          },
      .format =
          [scene = SceneFile{document, own.view, own.file.extras}, downloaded](const SceneFolder& folder) {
            if (!downloaded) return formatScene(scene, folder);
            return formatScene({withImagesInside(scene.document, folder.files), scene.view, scene.extras},
                               folder);
          },
      .isPresent = [this, document] { return editor_.own().edits.document() == document; },
      .markSaved =
          [this, document] {
            editor_.own().file.importReport.reset();
            editor_.own().edits.history.markSaved(document);
          }};
}

Work::Reader SceneWork::reader() {
  return [&editor = editor_, &assets = editor_.assets()](const KeptText& kept, const Progress& progress) {
    const SceneFile scene = parseScene(kept.text, {assets.files(), kept.folder}, lessonSchemas());
    const std::shared_ptr<const Take> take = bakeWhatWorks(scene.document, assets, progress);
    return [&editor, scene, take](const Origin& origin, bool unsaved) {
      editor.open({origin, scene.view, take, std::nullopt, scene.extras});
      // An edit that does not bake comes back as a step that can be undone.
      editor.edits.history.changeInOneStep(scene.document);
      unsaved ? editor.edits.history.markUnsaved() : editor.edits.history.markSaved(scene.document);
    };
  };
}

}  // namespace ballrig
