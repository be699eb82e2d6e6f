#include "overlay/canvas.h"

#include <algorithm>

#include "overlay/imgui_context.h"
#include "overlay/imgui_versions.h"

namespace ballrig {

namespace {

ImU32 packed(const Colour& colour) {
  return ImGui::ColorConvertFloat4ToU32(toImGui(colour));
}

}  // namespace

ImVec4 toImGui(const Colour& colour) {
  const Rgba& shown = colour.in(ImGuiSession::currentTheme());
  return {shown.r, shown.g, shown.b, shown.a};
}

std::string wrapped(const ImFont* font, std::string_view text, double widthPx) {
  std::string lines(text);
  if (widthPx <= 0 || textSize(font, text).x <= widthPx) return lines;
  std::size_t start = 0;
  for (std::size_t space = text.find(' '); space != std::string_view::npos;
       space = text.find(' ', space + 1)) {
    const std::size_t wordEnd = std::min(text.find(' ', space + 1), text.size());
    if (textSize(font, text.substr(start, wordEnd - start)).x <= widthPx) continue;
    lines[space] = '\n';
    start = space + 1;
  }
  return lines;
}

glm::dvec2 textSize(const ImFont* font, std::string_view text, double wrapPx) {
  if (wrapPx > 0) return textSize(font, wrapped(font, text, wrapPx));
  return fromImGui(measureText(font, text));
}

Rect Canvas::text(const glm::dvec2& position, const Anchor& anchor, const ImFont* font, const Colour& colour,
                  std::string_view text, double wrapPx) const {
  const std::string lines = wrapped(font, text, wrapPx);
  const glm::dvec2 size = textSize(font, lines);
  const Rect rect{glm::round(position - anchor * size), size};
  drawText(*list_, font, toImGui(rect.min), packed(colour), lines);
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
  // Anti-aliased edges would show as seams between the strips.
  const ImDrawListFlags flags = list_->Flags;
  list_->Flags &= ~ImDrawListFlags_AntiAliasedFill;
  for (std::size_t i = 1; i < points.size(); ++i) {
    polygon({points[i - 1], points[i], {points[i].x, baseY}, {points[i - 1].x, baseY}}, colour);
  }
  list_->Flags = flags;
}

}  // namespace ballrig
