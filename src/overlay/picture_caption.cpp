#include "overlay/stage_overlay.h"

#include <cmath>

namespace ballrig {

Rect paintPictureCaption(const Canvas& canvas, const Rect& picture, const std::string& caption,
                         const Fonts& fonts, double scale) {
  if (caption.empty()) return picture;
  const double wrapPx = picture.size.x - 32 * scale;
  const double heightPx = std::round(textSize(fonts.caption, caption, wrapPx).y + 20 * scale);
  const Rect rest{picture.min, {picture.size.x, std::max(picture.size.y - heightPx, 0.0)}};
  canvas.text({picture.centre().x, rest.max().y + 10 * scale}, {0.5, 0}, fonts.caption, palette::kText,
              caption, wrapPx);
  return rest;
}

}  // namespace ballrig
