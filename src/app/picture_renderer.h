#pragma once

#include <optional>

#include "app/frame_renderer.h"
#include "exports/export.h"
#include "render/offscreen.h"

namespace ballrig {

/// Draws the stage, with its titles and labels, as the window would show it. It needs a current OpenGL
/// context, and has an ImGui context of its own, so it can work between two of the window's frames.
class Studio {
 public:
  Studio();
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;
  ~Studio();

  Image photograph(const Shot& shot, const Language& language, Theme theme);

  [[nodiscard]] bool hasFont() { return painter_.value().session().hasFont(); }

 private:
  std::optional<Painter> painter_;
  ImGuiContext* context_ = nullptr;
};

}  // namespace ballrig
