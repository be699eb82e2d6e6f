#include "overlay/canvas.h"
#include "ui/widgets/widgets.h"

namespace ballrig {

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
  paint(palette::kPopup, {ImGuiCol_PopupBg});
  paint(palette::kBorder, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(palette::kControl, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(palette::kControlHovered,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(palette::kSelected,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram});
  paint(palette::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(Colour{}, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_NavHighlight});
  paint(faded(palette::kModalDim, 0.6F), {ImGuiCol_ModalWindowDimBg});
  ImGui::GetStyle() = style;
}

}  // namespace ballrig
