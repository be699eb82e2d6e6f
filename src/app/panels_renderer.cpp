#include "app/panels_renderer.h"

#include <imgui_impl_opengl3.h>

#include "render/renderer.h"

namespace ballrig {

namespace {

/// The parts of `boxes` that are in the window, and not on the stage.
std::vector<PixelBox> outsideStage(std::span<const PixelBox> boxes, const PanelsRenderer::Frame& frame) {
  const PixelBox& stage = frame.stage;
  std::vector<PixelBox> parts;
  for (const PixelBox& side : {PixelBox{{0, 0}, {frame.sizePx.x, stage.low.y}},
                               PixelBox{{0, stage.low.y}, {stage.low.x, stage.high.y}},
                               PixelBox{{stage.high.x, stage.low.y}, {frame.sizePx.x, stage.high.y}},
                               PixelBox{{0, stage.high.y}, frame.sizePx}}) {
    for (const PixelBox& box : boxes) {
      if (!(box & side).empty()) parts.push_back(box & side);
    }
  }
  return parts;
}

/// Left, bottom, width and height, as OpenGL counts them in a framebuffer `heightPx` high.
glm::ivec4 fromBottom(const PixelBox& box, int heightPx) {
  return {box.low.x, heightPx - box.high.y, box.high - box.low};
}

}  // namespace

PanelsRenderer::PanelsRenderer(const Frame& frame, LastFrame lastFrame)
    : frame_(frame), tiles_(frame.sizePx) {
  const auto clear = [&] { clearToPanelColour(frame.theme); };
  glDisable(GL_SCISSOR_TEST);
  if (lastFrame == LastFrame::Kept) {
    clear();
  } else {
    picture_.emplace(frame.sizePx, Offscreen::Depth::None).repaint(clear);
  }
}

void PanelsRenderer::draw(ImDrawData& data) {
  const std::vector<PixelBox> changed = outsideStage(tiles_.update(data), frame_);
  if (!picture_) return redraw(data, changed, CroppedDrawData::Rows::Upright);
  picture_->repaint([&] { redraw(data, changed, CroppedDrawData::Rows::UpsideDown); });
  const PixelBox whole{{0, 0}, frame_.sizePx};
  for (const PixelBox& box : outsideStage({&whole, 1}, frame_))
    picture_->show({0, 0}, fromBottom(box, frame_.sizePx.y));
}

void PanelsRenderer::redraw(ImDrawData& data, std::span<const PixelBox> boxes,
                            CroppedDrawData::Rows rows) const {
  if (boxes.empty()) return;
  glEnable(GL_SCISSOR_TEST);
  for (const PixelBox& box : boxes) {
    const glm::ivec4 scissor = fromBottom(box, frame_.sizePx.y);
    glScissor(scissor.x, rows == CroppedDrawData::Rows::Upright ? scissor.y : box.low.y, scissor.z,
              scissor.w);
    clearToPanelColour(frame_.theme);
  }
  const CroppedDrawData cropped(data, boxes, rows);
  ImGui_ImplOpenGL3_RenderDrawData(&data);
}

}  // namespace ballrig
