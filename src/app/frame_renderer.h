#pragma once

#include <memory>
#include <optional>

#include "app/panels_renderer.h"
#include "overlay/imgui_context.h"
#include "render/renderer.h"

namespace ballrig {

/// Draws a Stage, then ImGui over it, into the bound framebuffer. Must not outlive the OpenGL context.
class FrameRenderer {
 public:
  FrameRenderer();
  FrameRenderer(const FrameRenderer&) = delete;
  FrameRenderer& operator=(const FrameRenderer&) = delete;
  ~FrameRenderer();

  [[nodiscard]] ImGuiSession& session() { return session_; }

  /// Call before each ImGui frame.
  void prepare(double scale, double density);
  /// Call after ImGui::Render.
  void paint(const Stage& stage, const Surface& surface);
  /// The same picture, for a window: it is quicker when the panels are mostly as they were in the last one.
  void repaint(const Stage& stage, const Surface& surface, LastFrame lastFrame);
  /// Makes every OpenGL object anew, for a context that was lost and has come back.
  void restore();

 private:
  ImGuiSession session_;
  std::unique_ptr<Renderer> renderer_ = std::make_unique<Renderer>();
  bool fontsUploaded_ = false;
  std::optional<PanelsRenderer> panels_;
  std::optional<PanelsRenderer::Frame> frame_;
};

}  // namespace ballrig
