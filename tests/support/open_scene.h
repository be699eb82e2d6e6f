#pragma once

#include <gtest/gtest.h>

#include "editor/session/scene_files.h"
#include "editor/session/undo.h"
#include "editor/work/scene_work.h"
#include "importers/open.h"
#include "lessons/roll/model/roll_snapshot.h"
#include "support/scratch.h"

namespace ballrig {

/// Runs each TEST_P of a suite on both of the task runner's back ends.
#define ON_BOTH_BACK_ENDS(Suite) \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(TaskBackEnd::Threads, TaskBackEnd::Slices), backEndName)

inline std::string backEndName(const testing::TestParamInfo<TaskBackEnd>& info) {
  return info.param == TaskBackEnd::Threads ? "Threads" : "Slices";
}

/// A test with the opening scene in an Editor.
class WithOpenScene : public testing::TestWithParam<TaskBackEnd> {
 protected:
  [[nodiscard]] const RollInstant& shown() const {
    return dynamic_cast<const RollSnapshot&>(editor.snapshot()).instant();
  }
  [[nodiscard]] const Track& path() const { return editor.document().track("position"); }

  void finishBaking() {
    do {
      editor.refresh(std::chrono::seconds(1));
    } while (editor.bake.baking());
  }

  /// The steps that the window takes, all on this thread.
  void saveAs(const Path& file) {
    SceneWork scene(editor);
    const WorkVersion version = scene.version(false);
    version.check({});
    const std::string text = version.format({diskFiles(), file.parent()});
    onDisk(file).write([&](std::ostream& out) { out << text; });
    version.markSaved();
    scene.origin() = {.file = file, .contentHash = contentHashOf(text)};
  }
  void undo() {
    if (!undoMotion(editor)) editor.edits.history.undo();
  }

  Assets assets;
  TaskRunner tasks{GetParam()};
  Editor editor{loadSource(Origin::named("opening"), {}, assets), assets, tasks};
};

}  // namespace ballrig
