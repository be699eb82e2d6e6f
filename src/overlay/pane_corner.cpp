#include "overlay/pane_corner.h"

#include <algorithm>

namespace ballrig {

namespace {

constexpr double kCardPx = 160;

class Corner {
 public:
  Corner(Easel& easel, const Rect& pane, double sparePx)
      : easel_(easel),
        start_(pane.min.x + easel.px(10), pane.max().y - easel.px(10)),
        foot_(start_),
        widthPx_(std::max(pane.size.x - easel.px(20) - sparePx, easel.px(90))) {}

  void note(const Note& note) {
    const Canvas& canvas = easel_.canvas;
    const std::string text = easel_.language(note.text);
    const double wrapPx = widthPx_ - easel_.px(40);
    const ImFont* font =
        textSize(easel_.fonts.body, text).x > wrapPx ? easel_.fonts.small : easel_.fonts.body;
    const Rect chip = place(textSize(font, text, wrapPx) + easel_.px(40, 10), note.help);
    const Colour ink = note.warning ? palette::kInk : palette::kQuietText;
    const Colour paper = note.warning ? palette::kHalo : kBacking;
    const glm::dvec2 icon(chip.min.x + easel_.px(16), chip.centre().y);
    canvas.box(chip, paper, easel_.px(13));
    if (note.warning) {
      canvas.polygon({icon + easel_.px(0, -9), icon + easel_.px(10, 8), icon + easel_.px(-10, 8)}, ink);
    } else {
      canvas.disc(icon, easel_.px(7.5), ink);
    }
    canvas.text(icon + easel_.px(0, note.warning ? 1.5 : 0), {0.5, 0.5}, easel_.fonts.small, paper,
                note.warning ? "!" : "?");
    canvas.text(icon + easel_.px(14, 0), {0, 0.5}, font, ink, text, wrapPx);
  }

  void meter(const Meter& meter) {
    const double rowPx = easel_.px(17);
    // In the other corner if the notes leave that free, where it hides less.
    const double otherX = start_.x + widthPx_ - easel_.px(kCardPx + 18);
    if (otherX > takenX_) foot_ = {otherX, start_.y};
    Rect row = card(meter.title, rowPx * static_cast<double>(meter.bars.size()));
    for (const Bar& bar : meter.bars) {
      const double middle = row.min.y + rowPx / 2;
      const Rect track{{row.min.x + easel_.px(16), middle - easel_.px(4)},
                       {row.size.x - easel_.px(74), easel_.px(8)}};
      easel_.canvas.text({row.min.x, middle}, {0, 0.5}, easel_.fonts.strong, bar.colour, bar.label);
      easel_.canvas.box(track, palette::kControl);
      easel_.canvas.box({track.min, {track.size.x * bar.share, track.size.y}}, bar.colour);
      easel_.canvas.text({row.max().x, middle}, {1, 0.5}, easel_.fonts.body, palette::kText,
                         easel_.language(bar.value));
      row.min.y += rowPx;
    }
  }

  void legend(const Legend& legend) {
    const Rect body = card(legend.title, easel_.px(28));
    const double eachPx = body.size.x / static_cast<double>(legend.colours.size());
    easel_.canvas.box({body.min, {body.size.x, easel_.px(11)}}, palette::kFloor);
    double left = body.min.x;
    for (const Rgba& colour : legend.colours) {
      easel_.canvas.box({{left, body.min.y}, {eachPx, easel_.px(11)}}, {colour, colour});
      left += eachPx;
    }
    for (std::size_t i = 0; i < legend.marks.size(); ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(legend.marks.size() - 1);
      easel_.canvas.text({body.min.x + share * body.size.x, body.max().y}, {share, 1}, easel_.fonts.small,
                         palette::kText, easel_.language(legend.marks[i]));
    }
  }

 private:
  Rect place(const glm::dvec2& sizePx, const std::string& help) {
    const Rect rect{glm::round(foot_ - glm::dvec2(0, sizePx.y)), sizePx};
    foot_.y = rect.min.y - easel_.px(4);
    takenX_ = std::max(takenX_, rect.max().x + easel_.px(4));
    easel_.hotspots.push_back({rect, help});
    return rect;
  }

  /// Returns the room under the title.
  Rect card(const Message& title, double heightPx) {
    const double innerPx = std::min(easel_.px(kCardPx), widthPx_ - easel_.px(18));
    const std::string text = easel_.language(title);
    const double titlePx = textSize(easel_.fonts.small, text, innerPx).y + easel_.px(4);
    const Rect rect = place(glm::dvec2(innerPx, titlePx + heightPx) + easel_.px(18, 12), title.id + ".help");
    easel_.canvas.box(rect, kBacking, easel_.px(8));
    easel_.canvas.text(rect.min + easel_.px(9, 6), {0, 0}, easel_.fonts.small, palette::kQuietText, text,
                       innerPx);
    return {rect.min + easel_.px(9, 6) + glm::dvec2(0, titlePx), {innerPx, heightPx}};
  }

  Easel& easel_;
  glm::dvec2 start_;
  glm::dvec2 foot_;
  double widthPx_;
  double takenX_ = 0;
};

}  // namespace

void paintCorner(Easel& easel, const StagedPane& pane, double sparePx) {
  Corner corner(easel, pane.projection.pane(), sparePx);
  for (const Note& note : pane.scene.notes) corner.note(note);
  if (pane.scene.meter) corner.meter(*pane.scene.meter);
  if (pane.scene.legend) corner.legend(*pane.scene.legend);
}

}  // namespace ballrig
