#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace ballrig {

// All that differs between the versions of Dear ImGui from 1.86 on.

/// With no bytes, ImGui's own. All its digits have one width, so that a changing number does not shiver.
/// `density` is the framebuffer's pixels to one of the window's.
ImFont* addFont(std::string& bytes, double sizePx, double density);
/// After the last addFont().
void finishFonts(double density);
/// With the OpenGL back end running, after the fonts have changed.
void uploadFontsAgain();

float heightOf(const ImFont* font);
ImVec2 measureText(const ImFont* font, std::string_view text);
void drawText(ImDrawList& list, const ImFont* font, const ImVec2& place, ImU32 colour, std::string_view text);

#if IMGUI_VERSION_NUM >= 18700
constexpr ImGuiKey kImGuiF1 = ImGuiKey_F1;
#else
constexpr ImGuiKey kImGuiF1 = ImGuiKey_COUNT;  ///< It has no name for that key, so a spare slot stands in.
#endif

/// Once for each context. Input then counts from the next frame, in the order given.
void prepareInput();
void feedModifiers(bool ctrl, bool shift, bool alt);
void feedPointer(const ImVec2& pixel);
void feedButton(int button, bool down);
void feedWheel(float notches);
void feedKey(ImGuiKey key, bool down);
bool isAnyKeyDown();

}  // namespace ballrig
