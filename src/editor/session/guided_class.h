#pragma once

#include <memory>

#include "course/class_plan.h"
#include "editor/session/editor.h"

namespace ballrig {

/// Steps the Editor through the guided class, while the user's own scene is set aside. Each step loads
/// afresh, and discards any edits made in the previous step.
class GuidedClass {
 public:
  explicit GuidedClass(Editor& editor) : editor_(editor) {}

  [[nodiscard]] bool running() const { return setAside_.has_value(); }
  /// Starts the class if it is not running.
  void goTo(std::size_t scene, std::size_t step = 0);
  /// Advances a step, and on into the next scene, since a presentation remote has no other keys. If the class
  /// is not running, starts the open lesson's own steps, or else resumes the class where it was left.
  void next();
  void previous();
  [[nodiscard]] bool hasNext() const;
  [[nodiscard]] bool hasPrevious() const {
    return running() && (stepIndex_ > 0 || (sceneIndex_ > 0 && !inLesson()));
  }
  /// Brings the user's scene back as it was, if the class is running.
  void leave();
  /// The user's own scene and its last good Take, whether it is open or set aside.
  [[nodiscard]] const Workspace& userWorkspace() const { return setAside_ ? setAside_->workspace : editor_; }
  [[nodiscard]] const Take& userTake() const { return setAside_ ? *setAside_->take : editor_.take(); }

  [[nodiscard]] std::size_t sceneIndex() const { return sceneIndex_; }
  [[nodiscard]] std::size_t stepIndex() const { return stepIndex_; }
  [[nodiscard]] const ClassScene& scene() const { return guidedScenes()[sceneIndex_]; }
  [[nodiscard]] const ClassStep& step() const { return scene().steps[stepIndex_]; }
  const Message& caption();

 private:
  struct SetAside {
    Workspace workspace;
    std::shared_ptr<const Take> take;
    std::optional<Trail> trail;
  };

  void setUserSceneAside();
  [[nodiscard]] bool inLesson() const { return sceneIndex_ >= classScenes().size(); }

  Editor& editor_;
  std::optional<SetAside> setAside_;
  std::size_t sceneIndex_ = 0;
  std::size_t stepIndex_ = 0;
  std::shared_ptr<const Take> captioned_;
  Message caption_;
};

}  // namespace ballrig
