#pragma once

#include <optional>

#include "app/frame_renderer.h"
#include "exports/export.h"
#include "render/render_target.h"

namespace ballrig {

/// Draws the stage, with its titles and labels, as the window would show it. It needs a current OpenGL
/// context, and has an ImGui context of its own, so it can work between two of the window's frames.
class PictureRenderer {
 public:
  PictureRenderer();
  PictureRenderer(const PictureRenderer&) = delete;
  PictureRenderer& operator=(const PictureRenderer&) = delete;
  ~PictureRenderer();

  Image renderPicture(const PictureRequest& picture, const Language& language, Theme theme);

  [[nodiscard]] bool hasFont() { return frameRenderer_.value().session().hasFont(); }

 private:
  std::optional<FrameRenderer> frameRenderer_;
  ImGuiContext* context_ = nullptr;
};

}  // namespace ballrig
