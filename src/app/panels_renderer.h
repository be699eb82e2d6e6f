#pragma once

#include <optional>

#include "overlay/changed_tiles.h"
#include "render/cached_picture.h"
#include "scene/palette.h"

namespace ballrig {

/// What a window's framebuffer holds when a frame begins.
enum class LastFrame { Lost, Kept };

/// Draws the panels round the stage, but only the tiles that have changed: on a software renderer, all their
/// text and rounded corners would take two fifths of a frame. Where the last frame is lost, it keeps a
/// picture of them.
class PanelsRenderer {
 public:
  /// When any of this changes, the PanelsRenderer must be made anew.
  struct Frame {
    glm::ivec2 surfacePx;
    glm::ivec2 sizePx;  ///< As ImGui rounds it, which can be a pixel less.
    PixelBox stage;
    Theme theme;

    bool operator==(const Frame&) const = default;
  };

  PanelsRenderer(const Frame& frame, LastFrame lastFrame);

  /// Fills the bound framebuffer round the stage.
  void draw(ImDrawData& data);

 private:
  void redraw(ImDrawData& data, std::span<const PixelBox> boxes, CroppedDrawData::Rows rows) const;

  Frame frame_;
  std::optional<CachedPicture> picture_;
  ChangedTiles tiles_;
};

}  // namespace ballrig
