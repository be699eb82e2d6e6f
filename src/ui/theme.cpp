#include "ui/theme.h"

#include <algorithm>
#include <cmath>

#include "overlay/canvas.h"

namespace ballrig {

Layout layOutWindow(const glm::dvec2& windowPx, double scale, bool curvesShown) {
  const double top = std::round(48 * scale);
  const double side = std::round(320 * scale);
  const double bottom = std::round(curvesShown ? std::max(280 * scale, 0.46 * windowPx.y) : 188 * scale);
  const glm::dvec2 stage = glm::max(windowPx - glm::dvec2(side, top + bottom), 1.0);
  return {.topBar = {{0, 0}, {windowPx.x, top}},
          .stage = {{0, top}, stage},
          .timeline = {{0, top + stage.y}, {stage.x, bottom}},
          .inspector = {{stage.x, top}, {side, stage.y + bottom}}};
}

double interfaceScale(const glm::dvec2& windowPx, double desktopScale) {
  const double largest = std::min(windowPx.x / 1024, windowPx.y / 600);
  const double usual = std::min(windowPx.x / 1500, windowPx.y / 800);
  // In steps, since each change builds the fonts again.
  return std::max(0.5, std::floor(8 * std::min(largest, std::max({1.0, usual, desktopScale}))) / 8);
}

void applyTheme(double scale) {
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {6, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {2, 2};
  style.ScrollbarSize = 10;
  style.GrabMinSize = 12;
  style.WindowBorderSize = 0;
  style.ChildBorderSize = 0;
  style.WindowRounding = 8;
  style.PopupRounding = 6;
  style.FrameRounding = 5;
  style.GrabRounding = 4;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(static_cast<float>(scale));
  style.WindowMinSize = {1, 1};

  const auto paint = [&](const Colour& colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = toImGui(colour);
  };
  paint(palette::kText, {ImGuiCol_Text});
  paint(palette::kQuietText, {ImGuiCol_TextDisabled});
  paint(palette::kPanel, {ImGuiCol_WindowBg});
  paint(rgb(0x21252D), {ImGuiCol_PopupBg});
  paint(palette::kBorder, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(palette::kControl, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(palette::kControlHovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(palette::kChosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_TextSelectedBg});
  paint(palette::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(Colour(0), {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_NavHighlight});
  paint(faded(palette::kWell, 0.6F), {ImGuiCol_ModalWindowDimBg});
  ImGui::GetStyle() = style;
}

}  // namespace ballrig
