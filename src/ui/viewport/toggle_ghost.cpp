#include "ui/viewport/toggle_ghost.h"

#include <utility>

#include "scene/figures.h"

namespace ballrig {

void ToggleGhost::addTo(Stage& stage, const Editor& editor, double clockS) {
  constexpr double kFadeS = 1.2;
  const View& view = editor.view;
  if (std::exchange(panes_, view.panes) != view.panes) sinceS_ = clockS;
  const bool sameScene = std::exchange(scene_, editor.scenesOpened()) == editor.scenesOpened();
  if (!sameScene || view.panes == Panes::Both || clockS - sinceS_.value_or(clockS) >= kFadeS) sinceS_.reset();
  if (!sinceS_) return;
  const Scene other = editor.snapshot().draw(view.panes == Panes::Left ? Side::Right : Side::Left, view, {});
  addGhostOf(other, stage.panes.front().scene, editor.camera(),
             static_cast<float>(1 - easeInOut((clockS - *sinceS_) / kFadeS)));
}

}  // namespace ballrig
