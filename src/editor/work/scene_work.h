#pragma once

#include <string>
#include <vector>

#include "editor/session/editor.h"
#include "editor/work/work.h"

namespace ballrig {

/// The user's own scene. Its undo steps are those of the scene on show, which in a class is a step's.
class SceneWork final : public Work {
 public:
  explicit SceneWork(Editor& editor) : Work("scene"), editor_(editor) {}

  [[nodiscard]] bool isOpen() const override { return true; }
  [[nodiscard]] bool unsaved() const override { return editor_.own().edits.history.unsaved(); }
  [[nodiscard]] Origin& origin() override { return editor_.own().file.origin; }
  [[nodiscard]] std::string name(const Language& language) const override;
  [[nodiscard]] Path proposedFile(const Language& language) const override;
  [[nodiscard]] std::vector<Path> inputs() const override;
  [[nodiscard]] WorkVersion version(bool downloaded) override;
  [[nodiscard]] Reader reader() override;
  [[nodiscard]] UndoSteps& steps() override { return editor_.edits.history; }

 private:
  Editor& editor_;
};

/// Beside the scene's file, with another extension.
Path fileNamedAfter(const Origin& origin, std::string_view extension);
/// The file's name, or the preset's title.
std::string sceneName(const Origin& origin, const Language& language);

}  // namespace ballrig
