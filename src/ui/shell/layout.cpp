#include "ui/shell/layout.h"

#include <algorithm>
#include <cmath>

namespace ballrig {

Layout layOutWindow(const LayoutNeeds& needs) {
  const glm::dvec2& window = needs.windowPx;
  const double bar = std::round(48 * needs.scale);
  const double top = bar + std::round(needs.captionPx);
  const double side = needs.sidePx;
  const double plain = needs.keyRows ? 152 + 18 * std::max(2.0, static_cast<double>(*needs.keyRows)) : 128;
  const double bottom = std::round(
      needs.curves ? std::max(280 * needs.scale, 0.46 * (window.y - needs.captionPx)) : plain * needs.scale);
  const glm::dvec2 stage = glm::max(window - glm::dvec2(side, top + bottom), 1.0);
  return {.topBar = {{0, 0}, {window.x, bar}},
          .caption = {{0, bar}, {window.x, top - bar}},
          .stage = {{0, top}, stage},
          .timeline = {{0, top + stage.y}, {stage.x, bottom}},
          .side = {{stage.x, top}, {side, stage.y + bottom}}};
}

Layout layOutPresentation(const glm::dvec2& windowPx, double scale, double captionPx, double sidePx) {
  const double top = std::round(captionPx);
  const double bottom = std::round(kPresenterBarPx * scale);
  const glm::dvec2 stage = glm::max(windowPx - glm::dvec2(sidePx, top + bottom), 1.0);
  return {.topBar = {},
          .caption = {{0, 0}, {windowPx.x, top}},
          .stage = {{0, top}, stage},
          .timeline = {{0, top + stage.y}, {windowPx.x, bottom}},
          .side = {{stage.x, top}, {windowPx.x - stage.x, stage.y}}};
}

double inspectorWidthPx(double scale) {
  return std::round(320 * scale);
}

double classPanelWidthPx(double windowWidthPx, double scale) {
  return std::round(std::min(0.42 * windowWidthPx, 430 * scale));
}

double rigPanelWidthPx(double windowWidthPx, double scale) {
  return std::round(std::min(0.42 * windowWidthPx, 620 * scale));
}

double interfaceScale(const glm::dvec2& windowPx, double desktopScale, double preferred, bool presenting) {
  const auto fitting = [&](double widthPx, double heightPx) {
    return std::min(windowPx.x / widthPx, windowPx.y / heightPx);
  };
  const double usual = std::min(fitting(1024, 600), std::max({1.0, fitting(1500, 800), desktopScale}));
  // For an audience the smallest font, of 16 pixels, is at least 1/36 of the height, unless the window is
  // narrow.
  const double legible = std::ceil(8 * windowPx.y / (36 * 16)) / 8;
  const double scale = presenting ? std::min(fitting(680, 460), legible * std::max(preferred, 1.0))
                                  : std::min(fitting(900, 560), usual * preferred);
  // Round down to eighths, because each change of scale rebuilds the fonts.
  return std::max(0.5, std::floor(8 * scale) / 8);
}

}  // namespace ballrig
