#pragma once

#include "overlay/imgui_context.h"
#include "render/renderer.h"

namespace ballrig {

/// Puts a Stage, and ImGui's frame over it, into the bound framebuffer. The OpenGL context must outlive it.
class FrameRenderer {
 public:
  FrameRenderer();
  FrameRenderer(const FrameRenderer&) = delete;
  FrameRenderer& operator=(const FrameRenderer&) = delete;
  ~FrameRenderer();

  [[nodiscard]] ImGuiSession& session() { return session_; }

  /// Before each ImGui frame.
  void prepare(double scale, double density);
  /// After ImGui::Render.
  void paint(const Stage& stage, const Surface& surface);

 private:
  ImGuiSession session_;
  Renderer renderer_;
  bool fontsUploaded_ = false;
};

}  // namespace ballrig
