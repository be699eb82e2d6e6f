#include "render/printed_floor.h"

#include <algorithm>

namespace ballrig {

std::size_t PrintedFloor::unchangedIn(const FloorLook& look, const FloorMarks& print) const {
  if (look != look_ || print.originM != print_.originM || print.ink != print_.ink) return 0;
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(print.vertices, print_.vertices).in1 -
                                             print.vertices.begin());
  return same - same % 3;
}

const CachedPicture& PrintedFloor::update(const CachedPicture& floor, const FloorLook& look,
                                          const FloorMarks* print, const Paint& paint) {
  if (print == nullptr) {
    *this = {};
    return floor;
  }
  const std::size_t unchanged = unchangedIn(look, *print);
  if (look_ && look_->sizePx != look.sizePx) picture_.reset();
  look_ = look;
  print_ = *print;
  if (unchanged < painted_) painted_ = 0;
  if (unchanged == 0) return floor;

  CachedPicture& picture = picture_ ? *picture_ : picture_.emplace(look.sizePx, Offscreen::Depth::None);
  if (painted_ == 0) picture.copyFrom(floor);
  if (painted_ < unchanged)
    picture.repaint([&] { paint(std::span(print->vertices).first(unchanged).subspan(painted_)); });
  painted_ = unchanged;
  return picture;
}

}  // namespace ballrig
