#include "overlay/canvas.h"

#include <cfloat>

namespace ballrig {

namespace {

ImU32 packed(const Colour& colour) {
  return ImGui::ColorConvertFloat4ToU32(toImGui(colour));
}

float heightOf(const ImFont* font) {
  return font->FontSize * font->Scale;
}

}  // namespace

glm::dvec2 textSize(const ImFont* font, std::string_view text) {
  return fromImGui(font->CalcTextSizeA(heightOf(font), FLT_MAX, 0, text.data(), text.data() + text.size()));
}

Rect Canvas::text(const glm::dvec2& place, const Anchor& anchor, const ImFont* font, const Colour& colour,
                  std::string_view text) const {
  const glm::dvec2 size = textSize(font, text);
  const Rect rect{glm::round(place - anchor * size), size};
  list_->AddText(font, heightOf(font), toImGui(rect.min), packed(colour), text.data(),
                 text.data() + text.size());
  return rect;
}

void Canvas::box(const Rect& rect, const Colour& colour, double roundingPx) const {
  list_->AddRectFilled(toImGui(rect.min), toImGui(rect.max()), packed(colour),
                       static_cast<float>(roundingPx));
}

void Canvas::outline(const Rect& rect, const Colour& colour, double roundingPx, double widthPx) const {
  list_->AddRect(toImGui(rect.min), toImGui(rect.max()), packed(colour), static_cast<float>(roundingPx), 0,
                 static_cast<float>(widthPx));
}

void Canvas::disc(const glm::dvec2& centre, double radiusPx, const Colour& colour) const {
  list_->AddCircleFilled(toImGui(centre), static_cast<float>(radiusPx), packed(colour), 28);
}

void Canvas::polygon(std::initializer_list<glm::dvec2> corners, const Colour& colour) const {
  for (const glm::dvec2& corner : corners) list_->PathLineTo(toImGui(corner));
  list_->PathFillConvex(packed(colour));
}

void Canvas::diamond(const glm::dvec2& centre, double radiusPx, const Colour& colour) const {
  const glm::dvec2 right(radiusPx, 0);
  const glm::dvec2 down(0, radiusPx);
  polygon({centre - down, centre + right, centre + down, centre - right}, colour);
}

void Canvas::polyline(std::span<const glm::dvec2> points, const Colour& colour, double widthPx) const {
  for (const glm::dvec2& point : points) list_->PathLineTo(toImGui(point));
  list_->PathStroke(packed(colour), 0, static_cast<float>(widthPx));
}

void Canvas::fillUnder(std::span<const glm::dvec2> points, double baseY, const Colour& colour) const {
  // Smoothed edges would show as seams between the strips.
  const ImDrawListFlags flags = list_->Flags;
  list_->Flags &= ~ImDrawListFlags_AntiAliasedFill;
  for (std::size_t i = 1; i < points.size(); ++i) {
    polygon({points[i - 1], points[i], {points[i].x, baseY}, {points[i - 1].x, baseY}}, colour);
  }
  list_->Flags = flags;
}

}  // namespace ballrig
