#include "overlay/stage_overlay.h"

#include <algorithm>

#include "base/strings.h"
#include "overlay/formula_strip.h"
#include "overlay/pane_corner.h"

namespace ballrig {

namespace {

constexpr double kCompassPx = 68;

Rect grown(const Rect& rect, const glm::dvec2& marginPx) {
  return {rect.min - marginPx, rect.size + 2.0 * marginPx};
}

bool overlap(const Rect& a, const Rect& b) {
  return a.min.x < b.max().x && b.min.x < a.max().x && a.min.y < b.max().y && b.min.y < a.max().y;
}

/// The right pane's titles are right-aligned, which leaves the middle free for the difference readout.
void paintTitles(OverlayContext& context, const StagedPane& pane, bool alignRight, double widthPx) {
  const Rect& rect = pane.projection.pane();
  const Anchor anchor(alignRight ? 1 : 0, 0);
  const glm::dvec2 place(alignRight ? rect.max().x - context.px(16) : rect.min.x + context.px(16),
                         rect.min.y + context.px(11));
  const std::string name = context.language(pane.scene.title);
  const std::string method = context.language(pane.scene.subtitle);
  const ImFont* nameFont =
      textSize(context.fonts.title, name).x > widthPx ? context.fonts.strong : context.fonts.title;
  const ImFont* methodFont =
      textSize(context.fonts.body, method).x > widthPx ? context.fonts.small : context.fonts.body;
  const glm::dvec2 nameSize = textSize(nameFont, name, widthPx);
  const glm::dvec2 methodSize = textSize(methodFont, method, widthPx);
  const glm::dvec2 size(std::max(nameSize.x, methodSize.x), nameSize.y + methodSize.y);
  // The backing has the sky's colour, so it shows only when something passes behind the text.
  const Rect title = grown({place - anchor * size, size}, context.px(8, 5));
  context.canvas.box(title, faded(palette::kSky, 0.85F), context.px(8));
  context.canvas.text(place, anchor, nameFont, palette::kText, name, widthPx);
  context.canvas.text(place + glm::dvec2(0, nameSize.y), anchor, methodFont, palette::kQuietText, method,
                      widthPx);
  context.hotspots.push_back({title, pane.scene.title.id + ".help"});
}

/// Moves `rect` inside the pane, then up or down by the least distance that clears everything painted so far.
Rect placed(const OverlayContext& context, Rect rect, const Rect& pane) {
  rect.min = glm::min(glm::max(rect.min, pane.min + context.px(3)), pane.max() - rect.size - context.px(3));
  for (int step = 0; step < 120; ++step) {
    const Rect tried{rect.min + context.px(0, step % 2 == 0 ? 1.5 * step : -1.5 * step), rect.size};
    const auto covers = [&](const Hotspot& other) {
      return overlap(grown(tried, context.px(1, 1)), other.rect);
    };
    if (pane.contains(tried.min) && pane.contains(tried.max()) &&
        std::ranges::none_of(context.hotspots, covers))
      return tried;
  }
  return rect;
}

void paintLabel(OverlayContext& context, const Label& label, const Projection& projection) {
  const auto place = projection.toPixel(label.position);
  const auto owner = projection.toPixel(label.owner);
  if (!place || !owner || !projection.pane().contains(label.badge ? *place : *owner)) return;
  const std::string text = context.language(label.text);
  const glm::dvec2 outwards = *place - *owner;
  if (label.badge) {
    // Skip the badge if the ball is so small on the screen that the badge would hide it.
    if (glm::distance(label.position, label.owner) < context.px(24) * projection.pixelM(label.owner)) return;
    context.canvas.disc(*place, context.px(11), palette::kInset);
    context.canvas.disc(*place, context.px(9.5), label.colour);
    const Rect letter = context.canvas.text(*place, {0.5, 0.5}, context.fonts.strong, palette::kInset, text);
    context.hotspots.push_back({grown(letter, context.px(5, 2)), label.help});
    return;
  }
  const double wrapPx = projection.pane().size.x - context.px(24);
  const glm::dvec2 half = textSize(context.fonts.strong, text, wrapPx) / 2.0 + context.px(6, 2);
  glm::dvec2 centre = *place;
  if (glm::length(outwards) > 0) {
    const glm::dvec2 reach = glm::abs(outwards) / (half + context.px(4));
    centre += outwards / std::max(reach.x, reach.y);
  }
  const Rect backing = placed(context, {centre - half, 2.0 * half}, projection.pane());
  context.canvas.box(backing, kBacking, context.px(5));
  context.canvas.text(backing.centre(), {0.5, 0.5}, context.fonts.strong, label.colour, text, wrapPx);
  context.hotspots.push_back({backing, label.help});
}

/// Paints the axis indicator, which shows the directions of X, Y and Z.
void paintCompass(OverlayContext& context, const Projection& projection) {
  const glm::dvec2 centre = projection.pane().max() - context.px(40, 32);
  context.hotspots.push_back({{centre - context.px(26, 34), context.px(62, 60)}, "compass.help"});
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 view = unitAxis(axis) * projection.camera().worldFromView();
    const glm::dvec2 direction(view.x, -view.y);
    context.canvas.line({centre, centre + direction * context.px(20)}, palette::axis(axis), context.px(2));
    const glm::dvec2 beyond =
        direction * (context.px(20) + context.px(8) / std::max(glm::length(direction), 0.2));
    context.canvas.text(centre + beyond, {0.5, 0.5}, context.fonts.small, palette::axis(axis),
                        axisLetter(axis));
  }
}

Rect differenceCard(const OverlayContext& context, const Stage& stage) {
  const double captionPx =
      textSize(context.fonts.small, context.language("readout." + stage.difference.id)).x;
  const glm::dvec2 size(std::max(captionPx + context.px(18), context.px(104)), context.px(56));
  // Centred on the divider between two panes. A single pane has its subject there, so use the right corner.
  const double left = stage.panes.size() > 1 ? stage.area.centre().x - size.x / 2
                                             : stage.area.max().x - size.x - context.px(10);
  return {glm::round(glm::dvec2(left, stage.area.min.y + context.px(8))), size};
}

void paintDifference(const OverlayContext& context, const Readout& readout, const Rect& card) {
  const std::string number = fixed(readout.values.at(0), readout.decimals);
  const bool none = readout.defined && number == fixed(0, readout.decimals);
  const std::string text = readout.defined ? withUnit(number, readout.unit) : context.language("undefined");
  const bool fits = textSize(context.fonts.title, text).x < card.size.x - context.px(6);
  context.canvas.box(card, palette::kInset, context.px(9));
  context.canvas.text({card.centre().x, card.min.y + context.px(6)}, {0.5, 0}, context.fonts.small,
                      palette::kQuietText, context.language("readout." + readout.id));
  context.canvas.text({card.centre().x, card.max().y - context.px(20)}, {0.5, 0.5},
                      fits ? context.fonts.title : context.fonts.strong,
                      none ? palette::kText : palette::kWarning, text);
}

}  // namespace

std::string withUnit(const std::string& number, const std::string& unit) {
  return unit.empty() || unit == "°" ? number + unit : number + " " + unit;
}

std::vector<Hotspot> drawStageOverlay(ImDrawList* list, const Stage& stage, const Fonts& fonts,
                                      const Language& language) {
  OverlayContext context{Canvas(list), stage.scale, fonts, language};
  const Rect card = differenceCard(context, stage);
  const double titlePx = std::max(card.min.x - stage.area.min.x - context.px(26), context.px(60));
  context.hotspots.push_back({card, "readout." + stage.difference.id + ".help"});
  for (const StagedPane& pane : stage.panes) {
    const Rect& rect = pane.projection.pane();
    const bool compass = pane.scene.compass && &pane == &stage.panes.back();
    const auto paintLabels = [&](bool badges) {
      for (const Label& label : pane.scene.labels) {
        if (label.badge == badges) paintLabel(context, label, pane.projection);
      }
    };
    list->PushClipRect(toImGui(rect.min), toImGui(rect.max()));
    paintLabels(true);
    if (compass) paintCompass(context, pane.projection);
    paintTitles(context, pane, &pane != &stage.panes.front(), titlePx);
    paintCorner(context, pane, compass ? context.px(kCompassPx) : 0);
    // Text labels come last, because they move to avoid everything else.
    paintLabels(false);
    list->PopClipRect();
  }
  if (stage.panes.size() > 1) {
    const Rect& right = stage.panes.back().projection.pane();
    const double halfPx = std::round(context.px(1));
    context.canvas.box({right.min - glm::dvec2(halfPx, 0), {2 * halfPx, right.size.y}}, palette::kInset);
  }
  paintDifference(context, stage.difference, card);
  paintFormula(context, stage);
  return std::move(context.hotspots);
}

}  // namespace ballrig
