#include "editor/drag/brush_stroke.h"

#include <algorithm>
#include <utility>

namespace ballrig {

BrushStroke::BrushStroke(Editor& editor, Handle handle, const Projection& projection, const glm::dvec2& pixel,
                         bool adding)
    : editor_(editor),
      handle_(std::move(handle)),
      projection_(projection),
      pixel_(pixel),
      before_(editor.document()),
      pickedBefore_(editor.view.picked) {
  editor.edits.history.endGesture();
  const Brush& brush = std::get<Brush>(handle_.constraint);
  // The brush tests against the pose at the press, so the mesh must not move during the stroke.
  if (brush.radiusM > 0) editor.playback.pause();
  if (!brush.paint && !adding) editor.view.picked.clear();
  move(pixel);
}

void BrushStroke::move(const glm::dvec2& pixel) {
  constexpr double kDabPx = 5;
  const Brush& brush = std::get<Brush>(handle_.constraint);
  if (brush.radiusM == 0 && !touches_.empty()) return;
  const glm::dvec2 from = std::exchange(pixel_, pixel);
  const int dabs = 1 + static_cast<int>(glm::distance(from, pixel) / kDabPx);
  for (int dab = 1; dab <= dabs; ++dab) {
    for (const auto& touch :
         brush.touch(projection_.rayThrough(glm::mix(from, pixel, static_cast<double>(dab) / dabs))))
      touches_[touch.first] = std::max(touches_[touch.first], touch.second);
  }
  if (brush.paint)
    return editor_.edits.set(handle_.parameter, brush.paint(before_.table(handle_.parameter), touches_));
  if (brush.radiusM == 0) editor_.view.picked.clear();
  for (const auto& touch : touches_) editor_.view.picked.insert(touch.first);
}

void BrushStroke::cancel() {
  editor_.edits.history.cancelGesture();
  editor_.view.picked = pickedBefore_;
}

}  // namespace ballrig
