#include "app/picture.h"

#include "app/painter.h"
#include "overlay/stage_overlay.h"
#include "render/offscreen.h"

namespace ballrig {

Image renderPicture(const Take& take, View view, double timeS, const glm::ivec2& sizePx,
                    const Language& language) {
  const auto moment = take.at(timeS, {});
  view.camera = cameraFor(view, take, moment->subject());
  const Rect area{{0, 0}, sizePx};
  // Text and lines take the share of the picture that they take of the stage in a 1280 by 720 window.
  const double scale = std::min(area.size.x / (view.panes == Panes::Both ? 900 : 600), area.size.y / 540);
  const Stage stage = stageOf(*moment, view, {}, area, paneSquarePx(view.panes, area), scale);

  const Offscreen target(sizePx.x, sizePx.y);
  Painter painter;
  painter.prepare(scale, 1);
  ImGui::GetIO().DisplaySize = toImGui(area.size);
  ImGui::NewFrame();
  drawStageOverlay(ImGui::GetBackgroundDrawList(), stage, painter.session().fonts(), language);
  ImGui::Render();
  painter.paint(stage, {sizePx});
  return target.read();
}

}  // namespace ballrig
