#pragma once

#include <memory>

#include "overlay/imgui_context.h"
#include "render/renderer.h"

namespace ballrig {

/// Draws a Stage, then ImGui over it, into the bound framebuffer. Must not outlive the OpenGL context.
class FrameRenderer {
 public:
  /// `session` must be the current one.
  explicit FrameRenderer(std::unique_ptr<ImGuiSession> session = std::make_unique<ImGuiSession>());
  FrameRenderer(const FrameRenderer&) = delete;
  FrameRenderer& operator=(const FrameRenderer&) = delete;
  ~FrameRenderer();

  [[nodiscard]] ImGuiSession& session() { return *session_; }

  /// Call before each ImGui frame.
  void prepare(double scale, double density);
  /// Call after ImGui::Render.
  void paint(const Stage& stage, const Surface& surface);
  /// Makes every OpenGL object anew, for a context that was lost and has come back.
  void restore();

 private:
  std::unique_ptr<ImGuiSession> session_;
  std::unique_ptr<Renderer> renderer_ = std::make_unique<Renderer>();
  bool fontsUploaded_ = false;
};

}  // namespace ballrig
