#include "editor/session/guided_class.h"

#include <algorithm>

namespace ballrig {

void GuidedClass::goTo(std::size_t scene, std::size_t step) {
  const ClassScene& target = guidedScenes()[scene];
  Source source = loadStep(target, step, editor_.assets());
  // Keep the teacher's camera between steps that show the same preset.
  if (running() && scene == sceneIndex_ && step != stepIndex_ &&
      target.steps[step].preset == this->step().preset) {
    source.view.camera = editor_.view.camera;
    source.view.follow = editor_.view.follow;
  }
  sceneIndex_ = scene;
  stepIndex_ = step;
  if (!running()) setUserSceneAside();
  editor_.open(source);
  Playback& playback = editor_.playback;
  playback.loop = false;
  playback.reverse = false;
  playback.speed = this->step().speed;
  editor_.seek(this->step().fromS);
  if (const auto& toS = this->step().toS) playback.playTo(*toS);
}

void GuidedClass::setUserSceneAside() {
  editor_.edits.history.endGesture();
  editor_.playback.pause();
  editor_.tools.wallsToDraw.clear();
  setAside_ = SetAside{static_cast<const Workspace&>(editor_), editor_.bake.take(), editor_.preview.trail()};
  editor_.tools = {};
}

void GuidedClass::leave() {
  if (auto own = std::exchange(setAside_, std::nullopt))
    editor_.restore(std::move(own->workspace), own->take, own->trail);
}

bool GuidedClass::hasNext() const {
  return !running() || stepIndex_ + 1 < scene().steps.size() || sceneIndex_ + 1 < classScenes().size();
}

void GuidedClass::next() {
  if (!running()) {
    const auto own = guidedScenes().subspan(classScenes().size());
    const auto found = std::ranges::find(own, editor_.lesson().schema.lesson, &ClassScene::id);
    if (found != own.end()) return goTo(classScenes().size() + static_cast<std::size_t>(found - own.begin()));
    return inLesson() ? goTo(0) : goTo(sceneIndex_, stepIndex_);
  }
  if (stepIndex_ + 1 < scene().steps.size()) return goTo(sceneIndex_, stepIndex_ + 1);
  if (hasNext()) goTo(sceneIndex_ + 1);
}

void GuidedClass::previous() {
  if (!hasPrevious()) return;
  if (stepIndex_ > 0) return goTo(sceneIndex_, stepIndex_ - 1);
  goTo(sceneIndex_ - 1, classScenes()[sceneIndex_ - 1].steps.size() - 1);
}

const Message& GuidedClass::caption() {
  if (captioned_ != editor_.bake.take()) {
    captioned_ = editor_.bake.take();
    caption_ = captionOf(scene(), stepIndex_, *captioned_, editor_.assets());
  }
  return caption_;
}

}  // namespace ballrig
