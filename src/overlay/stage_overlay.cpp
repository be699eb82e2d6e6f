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

/// The right pane's is set against its outer edge, which leaves the middle free for the difference.
void paintTitles(Easel& easel, const StagedPane& pane, bool alignRight, double widthPx) {
  const Rect& rect = pane.projection.pane();
  const Anchor anchor(alignRight ? 1 : 0, 0);
  const glm::dvec2 place(alignRight ? rect.max().x - easel.px(16) : rect.min.x + easel.px(16),
                         rect.min.y + easel.px(11));
  const std::string name = easel.language(pane.scene.title);
  const std::string method = easel.language(pane.scene.subtitle);
  const ImFont* nameFont =
      textSize(easel.fonts.title, name).x > widthPx ? easel.fonts.strong : easel.fonts.title;
  const ImFont* methodFont =
      textSize(easel.fonts.body, method).x > widthPx ? easel.fonts.small : easel.fonts.body;
  const glm::dvec2 nameSize = textSize(nameFont, name, widthPx);
  const glm::dvec2 methodSize = textSize(methodFont, method, widthPx);
  const glm::dvec2 size(std::max(nameSize.x, methodSize.x), nameSize.y + methodSize.y);
  // The sky's own colour, so it shows only when something passes behind the words.
  const Rect title = grown({place - anchor * size, size}, easel.px(8, 5));
  easel.canvas.box(title, faded(palette::kSky, 0.85F), easel.px(8));
  easel.canvas.text(place, anchor, nameFont, palette::kText, name, widthPx);
  easel.canvas.text(place + glm::dvec2(0, nameSize.y), anchor, methodFont, palette::kQuietText, method,
                    widthPx);
  easel.hotspots.push_back({title, pane.scene.title.id + ".help"});
}

/// Inside the pane, and the least way up or down that clears whatever has been painted already.
Rect placed(const Easel& easel, Rect rect, const Rect& pane) {
  rect.min = glm::min(glm::max(rect.min, pane.min + easel.px(3)), pane.max() - rect.size - easel.px(3));
  for (int step = 0; step < 120; ++step) {
    const Rect tried{rect.min + easel.px(0, step % 2 == 0 ? 1.5 * step : -1.5 * step), rect.size};
    const auto covers = [&](const Hotspot& other) {
      return overlap(grown(tried, easel.px(1, 1)), other.rect);
    };
    if (pane.contains(tried.min) && pane.contains(tried.max()) &&
        std::ranges::none_of(easel.hotspots, covers))
      return tried;
  }
  return rect;
}

void paintLabel(Easel& easel, const Label& label, const Projection& projection) {
  const auto place = projection.toPixel(label.position);
  const auto owner = projection.toPixel(label.owner);
  if (!place || !owner || !projection.pane().contains(label.badge ? *place : *owner)) return;
  const std::string text = easel.language(label.text);
  const glm::dvec2 outwards = *place - *owner;
  if (label.badge) {
    // On a far ball the letters would hide it.
    if (glm::distance(label.position, label.owner) < easel.px(24) * projection.pixelM(label.owner)) return;
    easel.canvas.disc(*place, easel.px(11), palette::kWell);
    easel.canvas.disc(*place, easel.px(9.5), label.colour);
    const Rect letter = easel.canvas.text(*place, {0.5, 0.5}, easel.fonts.strong, palette::kWell, text);
    easel.hotspots.push_back({grown(letter, easel.px(5, 2)), label.help});
    return;
  }
  const double wrapPx = projection.pane().size.x - easel.px(24);
  const glm::dvec2 half = textSize(easel.fonts.strong, text, wrapPx) / 2.0 + easel.px(6, 2);
  glm::dvec2 centre = *place;
  if (glm::length(outwards) > 0) {
    const glm::dvec2 reach = glm::abs(outwards) / (half + easel.px(4));
    centre += outwards / std::max(reach.x, reach.y);
  }
  const Rect backing = placed(easel, {centre - half, 2.0 * half}, projection.pane());
  easel.canvas.box(backing, kBacking, easel.px(5));
  easel.canvas.text(backing.centre(), {0.5, 0.5}, easel.fonts.strong, label.colour, text, wrapPx);
  easel.hotspots.push_back({backing, label.help});
}

/// Which way X, Y and Z point.
void paintCompass(Easel& easel, const Projection& projection) {
  const glm::dvec2 centre = projection.pane().max() - easel.px(40, 32);
  easel.hotspots.push_back({{centre - easel.px(26, 34), easel.px(62, 60)}, "compass.help"});
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 view = unitAxis(axis) * projection.camera().worldFromView();
    const glm::dvec2 direction(view.x, -view.y);
    easel.canvas.line({centre, centre + direction * easel.px(20)}, palette::axis(axis), easel.px(2));
    const glm::dvec2 beyond =
        direction * (easel.px(20) + easel.px(8) / std::max(glm::length(direction), 0.2));
    easel.canvas.text(centre + beyond, {0.5, 0.5}, easel.fonts.small, palette::axis(axis), axisLetter(axis));
  }
}

Rect differenceCard(const Easel& easel, const Stage& stage) {
  const double captionPx = textSize(easel.fonts.small, easel.language("readout." + stage.difference.id)).x;
  const glm::dvec2 size(std::max(captionPx + easel.px(18), easel.px(104)), easel.px(56));
  // Over the line between two panes; a single one has its subject there.
  const double left = stage.panes.size() > 1 ? stage.area.centre().x - size.x / 2
                                             : stage.area.max().x - size.x - easel.px(10);
  return {glm::round(glm::dvec2(left, stage.area.min.y + easel.px(8))), size};
}

void paintDifference(const Easel& easel, const Readout& readout, const Rect& card) {
  const std::string number = fixed(readout.values.at(0), readout.decimals);
  const bool none = readout.defined && number == fixed(0, readout.decimals);
  const std::string text = readout.defined ? withUnit(number, readout.unit) : easel.language("undefined");
  const bool fits = textSize(easel.fonts.title, text).x < card.size.x - easel.px(6);
  easel.canvas.box(card, palette::kWell, easel.px(9));
  easel.canvas.text({card.centre().x, card.min.y + easel.px(6)}, {0.5, 0}, easel.fonts.small,
                    palette::kQuietText, easel.language("readout." + readout.id));
  easel.canvas.text({card.centre().x, card.max().y - easel.px(20)}, {0.5, 0.5},
                    fits ? easel.fonts.title : easel.fonts.strong, none ? palette::kText : palette::kWarning,
                    text);
}

}  // namespace

std::string withUnit(const std::string& number, const std::string& unit) {
  return unit.empty() || unit == "°" ? number + unit : number + " " + unit;
}

std::vector<Hotspot> drawStageOverlay(ImDrawList* list, const Stage& stage, const Fonts& fonts,
                                      const Language& language) {
  Easel easel{Canvas(list), stage.scale, fonts, language};
  const Rect card = differenceCard(easel, stage);
  const double titlePx = std::max(card.min.x - stage.area.min.x - easel.px(26), easel.px(60));
  easel.hotspots.push_back({card, "readout." + stage.difference.id + ".help"});
  for (const StagedPane& pane : stage.panes) {
    const Rect& rect = pane.projection.pane();
    const bool compass = pane.scene.compass && &pane == &stage.panes.back();
    const auto paintLabels = [&](bool badges) {
      for (const Label& label : pane.scene.labels) {
        if (label.badge == badges) paintLabel(easel, label, pane.projection);
      }
    };
    list->PushClipRect(toImGui(rect.min), toImGui(rect.max()));
    paintLabels(true);
    if (compass) paintCompass(easel, pane.projection);
    paintTitles(easel, pane, &pane != &stage.panes.front(), titlePx);
    paintCorner(easel, pane, compass ? easel.px(kCompassPx) : 0);
    // Last, since they make way for all the rest.
    paintLabels(false);
    list->PopClipRect();
  }
  if (stage.panes.size() > 1) {
    const Rect& right = stage.panes.back().projection.pane();
    const double halfPx = std::round(easel.px(1));
    easel.canvas.box({right.min - glm::dvec2(halfPx, 0), {2 * halfPx, right.size.y}}, palette::kWell);
  }
  paintDifference(easel, stage.difference, card);
  paintFormula(easel, stage);
  return std::move(easel.hotspots);
}

}  // namespace ballrig
