#include "scene/ribbons.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ballrig {

namespace {

/// The margin outside a line for its anti-aliased edge.
constexpr double kFringePx = 0.6;
constexpr double kOutlinePx = 1.5;
constexpr double kHairlinePx = 1.5;

struct ScreenPoint {
  glm::dvec2 pixel;
  double nearness;
  float opacity;
  double halfWidthPx;
};

struct Quad {
  std::array<RibbonVertex, 4> corners;

  [[nodiscard]] float nearness() const { return corners[0].position.z + corners[3].position.z; }
};

glm::dvec2 leftOf(const glm::dvec2& direction) {
  return {direction.y, -direction.x};
}

/// Expands one line into screen-space quads.
class Ribbon {
 public:
  /// A positive `borderPx` builds the line's outline instead, wider by that much on every side.
  Ribbon(const Line& line, const Plane& ground, const Projection& projection, double scale, Theme theme,
         double borderPx, std::vector<Quad>& quads)
      : line_(line),
        colour_((borderPx > 0 ? faded(palette::kInset, line.colour.in(theme).a) : line.colour).in(theme)),
        ground_(ground),
        projection_(projection),
        borderPx_(borderPx * scale),
        halfWidthPx_(line.widthPx * scale / 2 + borderPx_),
        scale_(scale),
        quads_(quads) {}

  void build() {
    const auto& points = line_.points;
    if (line_.style == LineStyle::Ticks) return addTicks();
    if (points.size() == 1) addSegment(points[0], points[0], true);
    for (std::size_t i = 1; i < points.size(); ++i)
      addSegment(points[i - 1], points[i], i + 1 == points.size());
    flush();
  }

 private:
  void addTicks() {
    const auto& points = line_.points;
    const double armPx = std::exchange(halfWidthPx_, 0.45 * scale_);
    for (std::size_t i = 0; i < points.size(); ++i) {
      const auto position = projection_.toPixel(points[i]);
      const auto before = projection_.toPixel(points[i == 0 ? 0 : i - 1]);
      const auto after = projection_.toPixel(points[std::min(i + 1, points.size() - 1)]);
      if (!position || !before || !after || !projection_.pane().contains(*position)) continue;
      // Crowded ticks fade out, since they would only blur the path.
      const double opacity = std::min(glm::distance(*before, *after) / (8 * scale_) - 1, 1.0);
      if (opacity <= 0) continue;
      const glm::dvec2 along = glm::normalize(*after - *before);
      addPoint(projection_.toView(points[i]), ground_.heightOf(points[i]), true);
      ScreenPoint from = run_.back();
      from.opacity = static_cast<float>(opacity);
      ScreenPoint to = from;
      run_.clear();
      from.pixel -= leftOf(along) * armPx;
      to.pixel += leftOf(along) * armPx;
      addQuad(from, to, along, along, 0, 0);
    }
  }

  void addQuad(const ScreenPoint& from, const ScreenPoint& to, const glm::dvec2& fromNormal,
               const glm::dvec2& toNormal, double fromPx, double toPx) {
    const glm::dvec2 normal = leftOf(glm::normalize(to.pixel - from.pixel));
    quads_.push_back({{edge(from, fromNormal, normal, -1, fromPx), edge(from, fromNormal, normal, 1, fromPx),
                       edge(to, toNormal, normal, -1, toPx), edge(to, toNormal, normal, 1, toPx)}});
  }

  /// Clips the segment to the near plane and to a margin round the pane. A clipped end finishes the run.
  void addSegment(const glm::dvec3& from, const glm::dvec3& to, bool last) {
    const glm::dvec3 a = projection_.toView(from);
    const glm::dvec3 b = projection_.toView(to);
    const glm::dvec2 slope = (projection_.pane().size / 2.0 + 8 * halfWidthPx_) / projection_.focalPx();
    const auto insides = [&](const glm::dvec3& p) {
      return std::array{p.z - projection_.nearM(), slope.x * p.z - p.x, slope.x * p.z + p.x,
                        slope.y * p.z - p.y, slope.y * p.z + p.y};
    };
    const auto first = insides(a);
    const auto second = insides(b);
    double enter = 0;
    double leave = 1;
    for (std::size_t i = 0; i < first.size(); ++i) {
      if (first[i] < 0 && second[i] < 0) return;
      if (first[i] < 0) enter = std::max(enter, first[i] / (first[i] - second[i]));
      if (second[i] < 0) leave = std::min(leave, first[i] / (first[i] - second[i]));
    }
    if (enter > leave) return;
    if (run_.empty()) addPoint(glm::mix(a, b, enter), ground_.heightOf(glm::mix(from, to, enter)), true);
    addPoint(glm::mix(a, b, leave), ground_.heightOf(glm::mix(from, to, leave)), last || leave < 1);
    if (leave < 1) flush();
  }

  void addPoint(const glm::dvec3& view, double heightM, bool isEnd) {
    const glm::dvec2 pixel = projection_.viewToPixel(view) - projection_.pane().min;
    if (!run_.empty() && glm::distance(pixel, run_.back().pixel) < (isEnd ? 1e-3 : 1.5)) return;
    // Bias the depth towards the eye, so that a line on a surface does not sink into it.
    const double halfWidthPx =
        std::max(halfWidthPx_, line_.widthM / 2 * projection_.focalPx() / view.z + borderPx_);
    const double depthM = view.z * std::max(1 - 2 * halfWidthPx / projection_.focalPx(), 0.5);
    const double nearness = line_.style == LineStyle::OnTop ? 1 : std::min(1.0, projection_.nearM() / depthM);
    const double belowPx = -heightM * projection_.focalPx() / view.z;
    run_.push_back(
        {pixel, nearness, static_cast<float>(1 - 0.6 * easeInOut(belowPx / (6 * scale_))), halfWidthPx});
  }

  void flush() {
    if (run_.empty()) return;
    const bool closed = run_.size() > 2 && run_.front().pixel == run_.back().pixel;
    if (line_.arrowHead && run_.size() > 1) addArrowHead();
    // Round caps overlap the line, and would show as darker spots if it is translucent. On a hairline they
    // cannot be seen.
    const bool rounded = colour_.a == 1 && line_.dashPx == 0 && run_.front().halfWidthPx > kHairlinePx / 2;
    if (run_.size() == 1 || (rounded && !closed)) addDot(run_.front());
    if (run_.size() > 1 && rounded && !closed && !line_.arrowHead) addDot(run_.back());

    double alongPx = 0;
    for (std::size_t i = 0; i + 1 < run_.size(); ++i) {
      const glm::dvec2 normal = normalOf(i);
      const auto mitre = [&](bool exists, std::size_t neighbour) {
        const glm::dvec2 other = exists ? normalOf(neighbour) : normal;
        const double cosine = glm::dot(normal, other);
        return cosine > 0.5 ? (normal + other) / (1 + cosine) : normal;
      };
      const std::size_t last = run_.size() - 2;
      const glm::dvec2 start = mitre(i > 0 || closed, i > 0 ? i - 1 : last);
      const glm::dvec2 end = mitre(i < last || closed, i < last ? i + 1 : 0);
      if (i > 0 && rounded && glm::dot(normal, normalOf(i - 1)) <= 0.5) addDot(run_[i]);
      const double nextPx = alongPx + glm::distance(run_[i].pixel, run_[i + 1].pixel);
      addQuad(run_[i], run_[i + 1], start, end, alongPx, nextPx);
      alongPx = nextPx;
    }
    run_.clear();
  }

  [[nodiscard]] glm::dvec2 normalOf(std::size_t segment) const {
    return leftOf(glm::normalize(run_[segment + 1].pixel - run_[segment].pixel));
  }

  /// Adds the arrowhead, and shortens the run by the head's length.
  void addArrowHead() {
    constexpr double kFlare = 0.45;
    ScreenPoint tip = run_.back();
    // On a curve, the head replaces several short segments.
    const double longestPx = 6 * (tip.halfWidthPx - borderPx_);
    while (run_.size() > 2 && glm::distance(tip.pixel, run_[run_.size() - 2].pixel) < 1.3 * longestPx)
      run_.erase(run_.end() - 2);
    const glm::dvec2 shaft = tip.pixel - run_[run_.size() - 2].pixel;
    if (glm::length(shaft) < 1e-3) return;
    const glm::dvec2 along = glm::normalize(shaft);
    const double headPx = std::min(longestPx, 0.8 * glm::length(shaft));
    run_.back().pixel -= along * headPx;
    ScreenPoint base = run_.back();
    base.pixel -= along * borderPx_;
    tip.pixel += along * (borderPx_ / kFlare);
    base.halfWidthPx = kFlare * glm::distance(base.pixel, tip.pixel);
    tip.halfWidthPx = 0;
    // The shader smooths only a quad's sides, so the head's back edge is a pixel that fades in.
    addQuad({base.pixel - along, base.nearness, 0, base.halfWidthPx}, base, leftOf(along), leftOf(along), 0,
            0);
    addQuad(base, tip, leftOf(along), leftOf(along), 0, 0);
  }

  void addDot(const ScreenPoint& point) {
    const auto corner = [&](double x, double y) {
      const glm::dvec2 offset = glm::dvec2(x, y) * (point.halfWidthPx + kFringePx);
      return vertex(point, offset, offset, 0);
    };
    quads_.push_back({{corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)}});
  }

  [[nodiscard]] RibbonVertex edge(const ScreenPoint& point, const glm::dvec2& mitre, const glm::dvec2& normal,
                                  double side, double alongPx) const {
    const double acrossPx = side * (point.halfWidthPx + kFringePx);
    return vertex(point, mitre * acrossPx, normal * acrossPx, alongPx);
  }

  [[nodiscard]] RibbonVertex vertex(const ScreenPoint& point, const glm::dvec2& shiftPx,
                                    const glm::dvec2& offsetPx, double alongPx) const {
    return {glm::vec3(glm::dvec3(point.pixel + shiftPx, point.nearness)),
            glm::vec2(offsetPx),
            static_cast<float>(point.halfWidthPx),
            static_cast<float>(line_.dashPx > 0 ? alongPx / (line_.dashPx * scale_) : 0),
            line_.style == LineStyle::Tube ? 1.0F : 0.0F,
            line_.opacityOverBall,
            faded(colour_, point.opacity)};
  }

  const Line& line_;
  Rgba colour_;
  const Plane& ground_;
  const Projection& projection_;
  double borderPx_;
  double halfWidthPx_;
  double scale_;
  std::vector<Quad>& quads_;
  std::vector<ScreenPoint> run_;  ///< The unbroken part of the line so far.
};

}  // namespace

std::vector<RibbonVertex> buildRibbons(std::span<const Line> lines, const Projection& projection,
                                       double scale, Theme theme, const Plane& ground) {
  std::vector<RibbonVertex> vertices;
  for (const LineStyle style : {LineStyle::Ticks, LineStyle::Flat, LineStyle::Tube, LineStyle::OnTop}) {
    std::vector<Quad> quads;
    for (const Line& line : lines) {
      if (line.style != style) continue;
      if (line.outlined) Ribbon(line, ground, projection, scale, theme, kOutlinePx, quads).build();
      Ribbon(line, ground, projection, scale, theme, 0, quads).build();
    }
    // Sorting back to front, instead of using the depth buffer, keeps edges smooth where tubes cross.
    if (style == LineStyle::Tube) std::ranges::stable_sort(quads, {}, &Quad::nearness);
    for (const Quad& quad : quads) {
      for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U}) vertices.push_back(quad.corners[corner]);
    }
  }
  return vertices;
}

}  // namespace ballrig
