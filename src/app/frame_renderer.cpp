#include "app/frame_renderer.h"

#include <imgui_impl_opengl3.h>
#include <utility>

#include "base/error.h"
#include "overlay/imgui_versions.h"

namespace ballrig {

FrameRenderer::FrameRenderer() {
  if (!ImGui_ImplOpenGL3_Init(kGlslVersion))
    throw Error({"error.no_opengl", {"libGL.so.1", BALLRIG_PAGE_ADDRESS}});
}

FrameRenderer::~FrameRenderer() {
  ImGui_ImplOpenGL3_Shutdown();
}

void FrameRenderer::prepare(double scale, double density) {
  if (session_.scaleFonts(scale, density) && fontsUploaded_) {
    uploadFontsAgain();
    panels_.reset();
  }
  // The first call creates the back end's OpenGL objects, including the font texture.
  ImGui_ImplOpenGL3_NewFrame();
  fontsUploaded_ = true;
  ImGui::GetIO().DisplayFramebufferScale = {static_cast<float>(density), static_cast<float>(density)};
}

void FrameRenderer::paint(const Stage& stage, const Surface& surface) {
  renderer_->draw(stage, surface);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void FrameRenderer::repaint(const Stage& stage, const Surface& surface, LastFrame lastFrame) {
  ImDrawData& data = *ImGui::GetDrawData();
  const glm::ivec2 sizePx = framebufferSizeOf(data);
  const glm::ivec4 box = surface.boxOf(stage.area);
  const PixelBox area{{box.x, sizePx.y - box.y - box.w}, {box.x + box.z, sizePx.y - box.y}};
  const PanelsRenderer::Frame frame{surface.sizePx, sizePx, area & PixelBox{{0, 0}, sizePx}, stage.theme};
  if (std::exchange(frame_, frame) != frame || frame.stage.empty()) {
    // While a window is being resized, a picture of its panels would never be used twice.
    panels_.reset();
    return paint(stage, surface);
  }
  PanelsRenderer& panels = panels_ ? *panels_ : panels_.emplace(frame, lastFrame);
  renderer_->drawPanes(stage, surface);
  {
    const CroppedDrawData overStage(data, {&frame.stage, 1}, CroppedDrawData::Rows::Upright);
    ImGui_ImplOpenGL3_RenderDrawData(&data);
  }
  // A software renderer can then fill the stage while the panels' changes are being found.
  glFlush();
  panels.draw(data);
}

void FrameRenderer::restore() {
  panels_.reset();
  renderer_ = std::make_unique<Renderer>();
  // Making only its objects anew would leave it sure of the old buffers' sizes.
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(kGlslVersion);
  fontsUploaded_ = false;
}

}  // namespace ballrig
