#include "overlay/stage_overlay.h"

#include <algorithm>
#include <array>

#include "base/strings.h"

namespace ballrig {

namespace {

/// The right pane's titles are right-aligned, which leaves the middle free for the difference readout.
void paintTitles(OverlayContext& context, const StagedPane& pane, bool alignRight, double widthPx) {
  const Rect& rect = pane.projection.pane();
  const Anchor anchor(alignRight ? 1 : 0, 0);
  const glm::dvec2 position(alignRight ? rect.max().x - context.px(16) : rect.min.x + context.px(16),
                            rect.min.y + context.px(11));
  const std::string name = context.language(pane.scene.title);
  const bool cramped = isCramped(context, rect);
  const auto isUnderTitle = [&](const Disc& ball) {
    return ball.centre.y - ball.radiusPx < rect.min.y + context.px(56);
  };
  const bool nameOnly =
      cramped && (rect.size.y < context.px(260) || std::ranges::any_of(ballDiscs(pane), isUnderTitle));
  const std::string method = nameOnly ? "" : context.language(pane.scene.subtitle);
  const ImFont* nameFont =
      cramped || textSize(context.fonts.title, name).x > widthPx ? context.fonts.strong : context.fonts.title;
  const ImFont* methodFont =
      cramped || textSize(context.fonts.body, method).x > widthPx ? context.fonts.small : context.fonts.body;
  const glm::dvec2 nameSize = textSize(nameFont, name, widthPx);
  const glm::dvec2 methodSize = method.empty() ? glm::dvec2(0) : textSize(methodFont, method, widthPx);
  const glm::dvec2 size(std::max(nameSize.x, methodSize.x), nameSize.y + methodSize.y);
  // The backing has the sky's colour, so it shows only when something passes behind the text.
  const Rect title = Rect{position - anchor * size, size}.grown(context.px(8, 5));
  context.canvas.box(title, faded(palette::kSky, 0.95F), context.px(8));
  context.canvas.text(position, anchor, nameFont, palette::kText, name, widthPx);
  context.canvas.text(position + glm::dvec2(0, nameSize.y), anchor, methodFont, palette::kQuietText, method,
                      widthPx);
  context.hotspots.push_back({title, pane.scene.title.id + ".help"});
}

/// Paints the directions of X, Y and Z. A click on a letter looks along that axis.
void paintCompass(OverlayContext& context, const StagedPane& pane) {
  const Projection& projection = pane.projection;
  const glm::dvec2 centre = projection.pane().max() - context.px(46, 40);
  const auto isCovered = [&](const Disc& ball) {
    return ball.overlaps(Rect{centre}.grown(context.px(40, 40)));
  };
  if (isCramped(context, projection.pane()) && std::ranges::any_of(ballDiscs(pane), isCovered)) return;
  const glm::dmat3 axes = projection.camera().worldFromView();
  std::array order{0, 1, 2};
  std::ranges::sort(order, {}, [&](int axis) { return -axes[2][axis]; });
  for (const int axis : order) {
    const glm::dvec2 tip = centre + context.px(31) * glm::dvec2(axes[0][axis], -axes[1][axis]);
    const std::string command =
        std::string("command.view_") + std::array{"side", "front", "top"}.at(static_cast<std::size_t>(axis));
    context.canvas.line({centre, tip}, palette::axis(axis), context.px(2.5));
    context.canvas.disc(tip, context.px(8.5), palette::axis(axis));
    context.canvas.text(tip, {0.5, 0.5}, context.fonts.small, palette::kInset, axisLetter(axis));
    context.hotspots.push_back({Rect{tip}.grown(context.px(9, 9)), command + ".help", command});
  }
}

void paintInsetFrame(OverlayContext& context, const StagedPane& pane) {
  const Scene& scene = pane.scene.inset->scene;
  const Rect picture = pane.insetProjection(context.scale).pane();
  const double stripPx = std::round(context.px(kInsetStripPx));
  const Rect frame = picture.grown({0, stripPx});
  const auto strip = [&](double top, const Message& words, const ImFont* font, const Colour& colour) {
    const Rect rect{{picture.min.x, top}, {picture.size.x, stripPx}};
    const std::string text = context.language(words);
    context.canvas.box(rect, palette::kInset);
    if (textSize(font, text).x >= rect.size.x) font = context.fonts.small;
    if (textSize(font, text).x < rect.size.x)
      context.canvas.text(rect.centre(), {0.5, 0.5}, font, colour, text);
  };
  strip(frame.min.y, scene.title, context.fonts.small, palette::kQuietText);
  strip(picture.max().y, scene.subtitle, context.fonts.strong, palette::kText);
  context.canvas.outline(frame.grown({1, 1}), palette::kQuietText, context.px(3), context.px(1.5));
  context.hotspots.push_back({frame, scene.title.id + ".help"});
}

Rect differenceCard(const OverlayContext& context, const Stage& stage) {
  const double captionPx =
      textSize(context.fonts.small, context.language("readout." + stage.difference.id)).x;
  const bool cramped = isCramped(context, stage.panes.front().projection.pane());
  const glm::dvec2 size(std::max(captionPx + context.px(cramped ? 10 : 18), context.px(cramped ? 80 : 104)),
                        context.px(cramped ? 46 : 56));
  // Centred on the divider between two panes. Any other pane has its subject there, so use the right corner.
  const double left = stage.sideBySide() ? stage.area.centre().x - size.x / 2
                                         : stage.area.max().x - size.x - context.px(cramped ? 4 : 10);
  return {glm::round(glm::dvec2(left, stage.area.min.y + context.px(8))), size};
}

void paintDifference(const OverlayContext& context, const Readout& readout, const Rect& card) {
  const std::string number = fixed(readout.values.at(0), readout.decimals);
  const bool none = readout.defined && number == fixed(0, readout.decimals);
  const std::string text = readout.defined ? withUnit(context.language.numerals(number), readout.unit)
                                           : context.language("undefined");
  const bool fits =
      textSize(context.fonts.title, text).x < card.size.x - context.px(6) && card.size.y > context.px(50);
  context.canvas.box(card, palette::kInset, context.px(9));
  context.canvas.text({card.centre().x, card.min.y + context.px(6)}, {0.5, 0}, context.fonts.small,
                      palette::kQuietText, context.language("readout." + readout.id));
  context.canvas.text({card.centre().x, card.max().y - context.px(fits ? 20 : 15)}, {0.5, 0.5},
                      fits ? context.fonts.title : context.fonts.strong,
                      none ? palette::kText : palette::kWarning, text);
}

}  // namespace

bool isCramped(const OverlayContext& context, const Rect& pane) {
  return !context.exported && pane.size.x < context.px(440) && pane.size.y < context.px(400);
}

std::string withUnit(const std::string& number, const std::string& unit) {
  return unit.empty() || unit == "°" ? number + unit : number + " " + unit;
}

std::vector<Hotspot> drawStageOverlay(ImDrawList* list, const Stage& stage, const Fonts& fonts,
                                      const Language& language) {
  OverlayContext context{Canvas(list), stage.scale, fonts, language, stage.exported};
  const Rect card = differenceCard(context, stage);
  const double titlePx = std::max(card.min.x - stage.area.min.x - context.px(26), context.px(60));
  if (stage.showsDifference) context.hotspots.push_back({card, "readout." + stage.difference.id + ".help"});
  for (const StagedPane& pane : stage.panes) {
    const Rect& rect = pane.projection.pane();
    // A small pane has no room for both an inset and the compass.
    const bool compass = pane.scene.compass && !(pane.scene.inset && isCramped(context, rect)) &&
                         !stage.exported && &pane == &stage.panes.back();
    list->PushClipRect(toImGui(rect.min), toImGui(rect.max()));
    if (compass) paintCompass(context, pane);
    paintTitles(context, pane, stage.sideBySide() && &pane != &stage.panes.front(), titlePx);
    if (pane.scene.inset) paintInsetFrame(context, pane);
    paintCorner(context, pane, stage.panes, compass ? context.px(kCompassPx) : 0);
    // Labels come last, because they move to avoid everything else.
    paintLabels(context, pane);
    list->PopClipRect();
  }
  if (stage.panes.size() > 1) {
    const Rect& right = stage.panes.back().projection.pane();
    const double halfPx = std::max(1.0, std::round(context.px(1)));
    const Rect divider = stage.sideBySide() ? Rect{right.min, {0, right.size.y}}.grown({halfPx, 0})
                                            : Rect{right.min, {right.size.x, 0}}.grown({0, halfPx});
    context.canvas.box(divider, palette::kInset);
  }
  if (stage.showsDifference) paintDifference(context, stage.difference, card);
  paintFormula(context, stage);
  return std::move(context.hotspots);
}

}  // namespace ballrig
