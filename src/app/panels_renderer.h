#pragma once

#include "overlay/changed_tiles.h"
#include "render/cached_picture.h"
#include "scene/palette.h"

namespace ballrig {

/// Keeps a picture of the panels round the stage, and redraws only the tiles of it that change. On a software
/// renderer, drawing all their text and rounded corners again would take two fifths of a frame.
class PanelsRenderer {
 public:
  /// The cache key: when any of it changes, the picture must be made anew.
  struct Frame {
    glm::ivec2 sizePx;
    PixelBox stage;
    Theme theme;

    bool operator==(const Frame&) const = default;
  };

  explicit PanelsRenderer(const Frame& frame);

  /// Fills the bound framebuffer: `data` round the stage, and the plain panel colour over it.
  void draw(ImDrawData& data);

 private:
  void clear() const;

  Frame frame_;
  CachedPicture picture_;
  ChangedTiles tiles_;
};

}  // namespace ballrig
