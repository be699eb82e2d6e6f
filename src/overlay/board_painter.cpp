#include "overlay/stage_overlay.h"

#include <algorithm>

#include "base/strings.h"

namespace ballrig {

namespace {

void paintSlider(const OverlayContext& context, const Slider& slider, const Rect& track, double reach) {
  const Canvas& canvas = context.canvas;
  const glm::dvec2 zero = track.centre();
  const double tipX = zero.x + std::clamp(slider.value / reach, -1.0, 1.0) * track.size.x / 2;
  canvas.text({track.min.x - context.px(78), zero.y}, {0, 0.5}, context.fonts.strong, slider.colour,
              slider.label);
  canvas.text({track.min.x - context.px(10), zero.y}, {1, 0.5}, context.fonts.strong, palette::kText,
              context.language.numerals(fixed(slider.value, 2)));
  canvas.box(track, palette::kControl);
  canvas.box({{std::min(zero.x, tipX), track.min.y}, {std::abs(tipX - zero.x), track.size.y}}, slider.colour);
  for (const double mark : {-1.0, 0.0, 1.0})
    canvas.box({{std::round(zero.x + mark / reach * track.size.x / 2), track.min.y}, {1, track.size.y}},
               palette::kQuietText);
  if (slider.handle && !context.exported)
    canvas.box(Rect{{tipX, track.min.y}, {0, track.size.y}}.grown(context.px(4, 2)), palette::kText,
               context.px(3));
}

void paintDial(const OverlayContext& context, const Dial& dial, const Rect& rect, const Slider& cosine,
               double reach) {
  const Canvas& canvas = context.canvas;
  const glm::dvec2 centre = rect.centre();
  const double radiusPx = (rect.size.x / 2 - context.px(4)) / reach;
  const auto at = [&](double angleRad, double length) {
    return centre + length * radiusPx * glm::dvec2(std::cos(angleRad), -std::sin(angleRad));
  };
  canvas.outline(Rect{centre}.grown(glm::dvec2(radiusPx)), palette::kQuietText, radiusPx, context.px(1.5));
  canvas.line({at(kPi, 1), at(0, 1)}, palette::kBorder, 1);
  std::vector<glm::dvec2> swept;
  for (int i = 0; i <= 32; ++i) swept.push_back(at(std::fmod(dial.angleRad, 2 * kPi + 1e-6) * i / 32, 0.35));
  canvas.polyline(swept, palette::kOther, context.px(2));
  const glm::dvec2 tip = at(dial.angleRad, std::min(dial.length, reach));
  canvas.line({tip, {tip.x, centre.y}}, palette::kQuietText, context.px(1.5));
  canvas.line({centre, {tip.x, centre.y}}, cosine.colour, context.px(5));
  canvas.line({centre, tip}, palette::kOther, context.px(2.5));
  canvas.disc(tip, context.px(4.5), palette::kOther);
  canvas.text({rect.max().x, rect.min.y - context.px(12)}, {1, 0.5}, context.fonts.small, palette::kOther,
              context.language(dial.name));
}

}  // namespace

Rect paintBoard(OverlayContext& context, const SliderBoard& board, const Rect& pane) {
  const BoardLayout layout(board, pane, context.scale);
  context.canvas.box(layout.card, kBacking, context.px(8));
  const std::string title = context.language(board.title);
  const bool fits =
      textSize(context.fonts.body, title).x < layout.dial.min.x - layout.card.min.x - context.px(14);
  context.canvas.text(layout.card.min + context.px(10, 14), {0, 0.5},
                      fits ? context.fonts.body : context.fonts.small, palette::kText, title);
  for (std::size_t i = 0; i < board.sliders.size(); ++i)
    paintSlider(context, board.sliders[i], layout.tracks[i], board.reach);
  if (board.dial && layout.dial.size.x > 0)
    paintDial(context, *board.dial, layout.dial, board.sliders.front(), board.reach);
  context.hotspots.push_back({layout.card, board.title.id + ".help"});
  return layout.card;
}

}  // namespace ballrig
