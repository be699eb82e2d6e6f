#include "app/frame_renderer.h"

#include <imgui_impl_opengl3.h>

#include "base/error.h"
#include "overlay/imgui_versions.h"

namespace ballrig {

FrameRenderer::FrameRenderer(std::unique_ptr<ImGuiSession> session) : session_(std::move(session)) {
  if (!ImGui_ImplOpenGL3_Init(kGlslVersion))
    throw Error({"error.no_opengl", {"libGL.so.1", BALLRIG_PAGE_ADDRESS}});
}

FrameRenderer::~FrameRenderer() {
  ImGui_ImplOpenGL3_Shutdown();
}

void FrameRenderer::prepare(double scale, double density) {
  if (session_->scaleFonts(scale, density) && fontsUploaded_) uploadFontsAgain();
  // The first call creates the back end's OpenGL objects, including the font texture.
  ImGui_ImplOpenGL3_NewFrame();
  fontsUploaded_ = true;
  ImGui::GetIO().DisplayFramebufferScale = {static_cast<float>(density), static_cast<float>(density)};
}

void FrameRenderer::paint(const Stage& stage, const Surface& surface) {
  renderer_->draw(stage, surface);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void FrameRenderer::restore() {
  renderer_ = std::make_unique<Renderer>();
  // Restart ImGui's whole back end: it remembers the sizes of its buffers, which went with the context.
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(kGlslVersion);
  fontsUploaded_ = false;
}

}  // namespace ballrig
