#include "overlay/stage_overlay.h"

#include "base/strings.h"

namespace ballrig {

namespace {

constexpr Colour kBacking = faded(palette::kWell, 0.82F);

/// The strip at the foot of a pane that labels keep out of.
constexpr double kNotesPx = 40;

Rect grown(const Rect& rect, const glm::dvec2& marginPx) {
  return {rect.min - marginPx, rect.size + 2.0 * marginPx};
}

class StagePainter {
 public:
  StagePainter(ImDrawList* list, double scale, const Fonts& fonts, const Language& language)
      : canvas_(list), scale_(scale), fonts_(fonts), language_(language) {}

  std::vector<Hotspot> releaseHotspots() { return std::move(hotspots_); }

  /// The right pane's is set against its outer edge, which leaves the middle free for the difference.
  void titles(const StagedPane& pane, bool alignRight) {
    const Rect& rect = pane.projection.pane();
    const Anchor anchor(alignRight ? 1 : 0, 0);
    const glm::dvec2 place(alignRight ? rect.max().x - px(16) : rect.min.x + px(16), rect.min.y + px(11));
    const std::string name = language_(pane.scene.title);
    const std::string method = language_(pane.scene.subtitle);
    const glm::dvec2 nameSize = textSize(fonts_.title, name);
    const glm::dvec2 methodSize = textSize(fonts_.body, method);
    const glm::dvec2 size(std::max(nameSize.x, methodSize.x), nameSize.y + methodSize.y);
    // The sky's own colour, so it shows only when something passes behind the words.
    const Rect title = grown({place - anchor * size, size}, px(8, 5));
    canvas_.box(title, faded(palette::kSky, 0.85F), px(8));
    canvas_.text(place, anchor, fonts_.title, palette::kText, name);
    canvas_.text(place + glm::dvec2(0, nameSize.y), anchor, fonts_.body, palette::kQuietText, method);
    hotspots_.push_back({title, pane.scene.title.id + ".help"});
  }

  void label(const Label& label, const Projection& projection) {
    const auto place = projection.toPixel(label.position);
    const auto owner = projection.toPixel(label.owner);
    if (!place || !owner || !projection.pane().contains(label.badge ? *place : *owner)) return;
    const std::string text = language_(label.text);
    const glm::dvec2 outwards = *place - *owner;
    if (label.badge) {
      // On a far ball the letters would hide it.
      if (glm::length(outwards) < px(24)) return;
      canvas_.disc(*place, px(11), palette::kWell);
      canvas_.disc(*place, px(9.5), label.colour);
      const Rect letter = canvas_.text(*place, {0.5, 0.5}, fonts_.strong, palette::kWell, text);
      hotspots_.push_back({grown(letter, {px(5), px(2)}), label.help});
      return;
    }
    const glm::dvec2 half = textSize(fonts_.strong, text) / 2.0 + glm::dvec2(px(6), px(2));
    glm::dvec2 centre = *place;
    if (glm::length(outwards) > 0) {
      const glm::dvec2 reach = glm::abs(outwards) / (half + px(4));
      centre += outwards / std::max(reach.x, reach.y);
    }
    centre = glm::min(glm::max(centre, projection.pane().min + half),
                      projection.pane().max() - half - px(0, kNotesPx));
    const Rect backing{centre - half, 2.0 * half};
    canvas_.box(backing, kBacking, px(5));
    canvas_.text(centre, {0.5, 0.5}, fonts_.strong, label.colour, text);
    hotspots_.push_back({backing, label.help});
  }

  void notes(const StagedPane& pane) {
    const Rect& rect = pane.projection.pane();
    double bottom = rect.max().y - px(10);
    for (const Note& note : pane.scene.notes) {
      const std::string text = language_(note.text);
      const Rect chip{{rect.min.x + px(10), bottom - px(26)},
                      {textSize(fonts_.body, text).x + px(40), px(26)}};
      const Colour ink = note.warning ? palette::kWell : palette::kQuietText;
      const Colour paper = note.warning ? palette::kWarning : kBacking;
      const glm::dvec2 icon(chip.min.x + px(16), chip.centre().y);
      canvas_.box(chip, paper, px(13));
      if (note.warning) {
        canvas_.polygon({icon + px(0, -9), icon + px(10, 8), icon + px(-10, 8)}, ink);
      } else {
        canvas_.disc(icon, px(7.5), ink);
      }
      canvas_.text(icon + px(0, note.warning ? 1.5 : 0), {0.5, 0.5}, fonts_.small, paper,
                   note.warning ? "!" : "?");
      canvas_.text(icon + px(14, 0), {0, 0.5}, fonts_.body, ink, text);
      hotspots_.push_back({chip, note.help});
      bottom = chip.min.y - px(4);
    }
  }

  /// Which way X, Y and Z point.
  void compass(const Projection& projection) {
    const glm::dvec2 centre = projection.pane().max() - px(46, 32);
    for (int axis = 0; axis < 3; ++axis) {
      const glm::dvec3 view = unitAxis(axis) * projection.camera().worldFromView();
      const glm::dvec2 direction(view.x, -view.y);
      canvas_.line({centre, centre + direction * px(20)}, palette::axis(axis), px(2));
      const glm::dvec2 beyond = direction * (px(20) + px(8) / std::max(glm::length(direction), 0.2));
      canvas_.text(centre + beyond, {0.5, 0.5}, fonts_.small, palette::axis(axis),
                   std::string(1, static_cast<char>('X' + axis)));
    }
  }

  void difference(const Stage& stage) {
    const Readout& readout = stage.difference;
    const std::string caption = language_("readout." + readout.id);
    const std::string number = fixed(readout.values.at(0), readout.decimals);
    const glm::dvec2 size(std::max(textSize(fonts_.small, caption).x + px(22), px(104)), px(56));
    const Rect card{glm::round(glm::dvec2(stage.area.centre().x - size.x / 2, stage.area.min.y + px(8))),
                    size};
    const bool none = number == fixed(0, readout.decimals);
    canvas_.box(card, palette::kWell, px(9));
    canvas_.text({card.centre().x, card.min.y + px(6)}, {0.5, 0}, fonts_.small, palette::kQuietText, caption);
    canvas_.text({card.centre().x, card.max().y - px(7)}, {0.5, 1}, fonts_.title,
                 none ? palette::kText : palette::kWarning, withUnit(number, readout.unit));
    hotspots_.push_back({card, "readout." + readout.id + ".help"});
  }

  void divider(const Rect& rightPane) {
    canvas_.box({rightPane.min - glm::dvec2(std::round(px(1)), 0), {2 * std::round(px(1)), rightPane.size.y}},
                palette::kWell);
  }

 private:
  [[nodiscard]] double px(double length) const { return length * scale_; }
  [[nodiscard]] glm::dvec2 px(double x, double y) const { return {px(x), px(y)}; }

  Canvas canvas_;
  double scale_;
  const Fonts& fonts_;
  const Language& language_;
  std::vector<Hotspot> hotspots_;
};

}  // namespace

std::string withUnit(const std::string& number, const std::string& unit) {
  return unit.empty() || unit == "°" ? number + unit : number + " " + unit;
}

std::vector<Hotspot> drawStageOverlay(ImDrawList* list, const Stage& stage, const Fonts& fonts,
                                      const Language& language) {
  StagePainter painter(list, stage.scale, fonts, language);
  for (const StagedPane& pane : stage.panes) {
    const Rect& rect = pane.projection.pane();
    list->PushClipRect(toImGui(rect.min), toImGui(rect.max()));
    for (const Label& label : pane.scene.labels) painter.label(label, pane.projection);
    if (&pane == &stage.panes.back()) painter.compass(pane.projection);
    painter.titles(pane, &pane != &stage.panes.front());
    painter.notes(pane);
    list->PopClipRect();
  }
  if (stage.panes.size() > 1) painter.divider(stage.panes.back().projection.pane());
  painter.difference(stage);
  return painter.releaseHotspots();
}

}  // namespace ballrig
