#pragma once

#include <imgui.h>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "scene/camera.h"
#include "scene/palette.h"

namespace ballrig {

inline ImVec2 toImGui(const glm::dvec2& point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// Uses the theme of the current ImGui context.
ImVec4 toImGui(const Colour& colour);

inline glm::dvec2 fromImGui(const ImVec2& point) {
  return {point.x, point.y};
}

/// Which point of a text's box is put at the given position: (0, 0) is its top left, and (1, 1) its bottom
/// right.
using Anchor = glm::dvec2;

/// Wraps by replacing spaces with newlines. ImGui's own wrapping would break a number at its decimal point.
std::string wrapped(const ImFont* font, std::string_view text, double widthPx);

/// If `wrapPx` is positive, the text is first word-wrapped to that width.
glm::dvec2 textSize(const ImFont* font, std::string_view text, double wrapPx = 0);

/// An ImGui draw list, in the project's own types.
class Canvas {
 public:
  explicit Canvas(ImDrawList* list) : list_(list) {}

  Rect text(const glm::dvec2& position, const Anchor& anchor, const ImFont* font, const Colour& colour,
            std::string_view text, double wrapPx = 0) const;
  void box(const Rect& rect, const Colour& colour, double roundingPx = 0) const;
  void outline(const Rect& rect, const Colour& colour, double roundingPx, double widthPx) const;
  void disc(const glm::dvec2& centre, double radiusPx, const Colour& colour) const;
  /// The polygon must be convex, with its corners clockwise.
  void polygon(std::initializer_list<glm::dvec2> corners, const Colour& colour) const;
  void diamond(const glm::dvec2& centre, double radiusPx, const Colour& colour) const;
  void polyline(std::span<const glm::dvec2> points, const Colour& colour, double widthPx) const;
  void line(std::initializer_list<glm::dvec2> points, const Colour& colour, double widthPx) const {
    polyline(std::span(points.begin(), points.size()), colour, widthPx);
  }
  /// Fills the area between a left-to-right polyline and `baseY`.
  void fillUnder(std::span<const glm::dvec2> points, double baseY, const Colour& colour) const;

 private:
  ImDrawList* list_;
};

}  // namespace ballrig
