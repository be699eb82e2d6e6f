#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace ballrig {

void drawProgressTrack(const Canvas& canvas, const Rect& track, double fraction) {
  const double swing = (1 - std::cos(2.5 * ImGui::GetTime())) / 2;
  const double from = fraction > 0 ? 0 : 0.75 * swing;
  const double length = fraction > 0 ? std::min(fraction, 1.0) : 0.25;
  canvas.box(track, palette::kControl, track.size.y / 2);
  canvas.box({track.min + glm::dvec2(from * track.size.x, 0), {length * track.size.x, track.size.y}},
             palette::kAccent, track.size.y / 2);
}

}  // namespace ballrig
