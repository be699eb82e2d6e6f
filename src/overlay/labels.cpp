#include "overlay/stage_overlay.h"

#include <algorithm>

#include "overlay/free_space.h"

namespace ballrig {

namespace {

class LabelPainter {
 public:
  LabelPainter(OverlayContext& context, const StagedPane& pane)
      : context_(context), projection_(pane.projection), balls_(ballDiscs(pane)) {}

  void paint(const Label& label) {
    const auto position = projection_.toPixel(label.position);
    const auto owner = projection_.toPixel(label.owner);
    if (!position || !owner || !projection_.pane().contains(label.badge ? *position : *owner)) return;
    if (!label.badge) return text(label, *position, *position - *owner);
    // Skip the badge if the ball is so small on the screen that the badge would dwarf it.
    if (glm::distance(label.position, label.owner) >= context_.px(24) * projection_.pixelM(label.owner))
      badge(label, *position, *position - *owner);
  }

 private:
  /// Whether a leader line would stay in the pane, and cross no other text.
  [[nodiscard]] bool isClear(const glm::dvec2& from, const glm::dvec2& to) const {
    constexpr int kPieces = 16;
    for (int i = 0; i < kPieces; ++i) {
      const glm::dvec2 point = glm::mix(from, to, static_cast<double>(i) / kPieces);
      const auto holds = [&](const Hotspot& other) { return other.rect.contains(point); };
      if (!projection_.pane().contains(point) || std::ranges::any_of(context_.hotspots, holds)) return false;
    }
    return true;
  }

  /// Takes the free place nearest to `centre`. If that is far, a line leads back to the labelled point.
  Rect take(const Label& label, const glm::dvec2& point, const glm::dvec2& centre, const glm::dvec2& halfPx,
            const glm::dvec2& outwards) {
    const Rect wanted{centre - halfPx, 2.0 * halfPx};
    const Rect rect = freeRect(wanted, projection_.pane().grown(context_.px(-3, -3)), context_.hotspots,
                               balls_, outwards, context_.px(3))
                          .value_or(wanted);
    const glm::dvec2 nearest = glm::clamp(point, rect.min, rect.max());
    if (glm::distance(nearest, point) > context_.px(16) && isClear(point, nearest))
      context_.canvas.line({point, nearest}, faded(label.colour, 0.8F), context_.px(1.5));
    context_.hotspots.push_back({rect, label.help});
    return rect;
  }

  void badge(const Label& label, const glm::dvec2& point, const glm::dvec2& outwards) {
    const glm::dvec2 centre = take(label, point, point, context_.px(10, 10), outwards).centre();
    context_.canvas.disc(centre, context_.px(11), palette::kInset);
    context_.canvas.disc(centre, context_.px(9.5), label.colour);
    context_.canvas.text(centre, {0.5, 0.5}, context_.fonts.strong, palette::kInset,
                         context_.language(label.text));
  }

  void text(const Label& label, const glm::dvec2& point, const glm::dvec2& outwards) {
    const std::string words = context_.language(label.text);
    const double wrapPx = projection_.pane().size.x - context_.px(24);
    const glm::dvec2 half = textSize(context_.fonts.strong, words, wrapPx) / 2.0 + context_.px(6, 2);
    glm::dvec2 centre = point;
    if (glm::length(outwards) > 0) {
      const glm::dvec2 reach = glm::abs(outwards) / (half + context_.px(4));
      centre += outwards / std::max(reach.x, reach.y);
    }
    const Rect backing = take(label, point, centre, half, outwards);
    context_.canvas.box(backing, kBacking, context_.px(5));
    context_.canvas.text(backing.centre(), {0.5, 0.5}, context_.fonts.strong, label.colour, words, wrapPx);
  }

  OverlayContext& context_;
  const Projection& projection_;
  std::vector<Disc> balls_;
};

}  // namespace

void paintLabels(OverlayContext& context, const StagedPane& pane) {
  LabelPainter painter(context, pane);
  // Badges go first: they must stay on their rings, while other labels can move aside.
  for (const bool badges : {true, false}) {
    for (const Label& label : pane.scene.labels) {
      if (label.badge == badges) painter.paint(label);
    }
  }
}

}  // namespace ballrig
