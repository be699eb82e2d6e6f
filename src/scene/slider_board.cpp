#include "scene/slider_board.h"

#include <algorithm>

namespace ballrig {

BoardLayout::BoardLayout(const SliderBoard& board, const Rect& pane, double scale) {
  const double rowPx = std::round(std::min(27 * scale, pane.size.y / 20));
  const double titlePx = std::round(26 * scale);
  const double rowsPx = rowPx * static_cast<double>(board.sliders.size());
  const glm::dvec2 sizePx(std::min(pane.size.x - 20 * scale, 560 * scale), titlePx + rowsPx + 6 * scale);
  card = {glm::round(glm::dvec2(pane.centre().x - sizePx.x / 2, pane.max().y - 8 * scale - sizePx.y)),
          glm::round(sizePx)};
  const double dialPx = board.dial && sizePx.x > 300 * scale ? rowsPx : 0;
  dial = {{card.max().x - dialPx - 8 * scale, card.min.y + titlePx}, glm::dvec2(dialPx)};
  for (std::size_t i = 0; i < board.sliders.size(); ++i) {
    const glm::dvec2 start(card.min.x + 88 * scale,
                           card.min.y + titlePx + rowPx * (static_cast<double>(i) + 0.18));
    tracks.push_back(
        {glm::round(start),
         glm::round(glm::dvec2(std::max(dial.min.x - 12 * scale - start.x, 1.0), 0.64 * rowPx))});
  }
}

std::vector<Handle> handlesOf(const SliderBoard& board, const Projection& projection, double scale) {
  const BoardLayout layout(board, projection.pane(), scale);
  std::vector<Handle> handles;
  for (std::size_t i = 0; i < board.sliders.size(); ++i) {
    const Slider& slider = board.sliders[i];
    const Rect& track = layout.tracks[i];
    const int count = slider.handle ? static_cast<int>(track.size.x / std::max(track.size.y, 8.0)) + 2 : 0;
    for (int piece = 0; piece < count; ++piece) {
      const glm::dvec2 pixel(track.min.x + track.size.x * piece / (count - 1), track.centre().y);
      const glm::dvec3 centre = projection.rayThrough(pixel).at(projection.camera().distanceM / 4);
      const double pixelM = projection.pixelM(centre);
      Handle& handle = handles.emplace_back(slider.handle.value());
      handle.bounds = {centre, 0.75 * track.size.y * pixelM};
      handle.value = {slider.value, 0, 0};
      handle.constraint = ScreenConstraint{projection.camera().worldFromView()[0],
                                           2 * board.reach / (track.size.x * pixelM), 0.01, true};
    }
  }
  return handles;
}

}  // namespace ballrig
