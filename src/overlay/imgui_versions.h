#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/system/system.h"
#include "overlay/spare_glyphs.h"

namespace ballrig {

// All that differs between the versions of Dear ImGui from 1.86 on.

/// A font that shows only a few of our own texts is quicker to build with Latin-1 alone.
enum class Glyphs { All, Latin1 };

/// Empty `bytes` gives ImGui's built-in font. Digits get equal widths, so that a changing number does not
/// jitter. `density` is framebuffer pixels per window pixel.
ImFont* addFont(std::string& bytes, double sizePx, double density, Glyphs glyphs = Glyphs::All);
/// Whether addFont() gives every font this character, if the font's file has it.
bool isUsualGlyph(char32_t codePoint);

/// What ImGui reads until its atlas is built.
struct AtlasExtras {
  std::vector<ImWchar> ranges;
  std::vector<std::pair<int, GlyphPicture>> pictures;  ///< With the index of each one's rectangle.
};

/// Adds `spare` to the font that was last added, from `bytes`.
void addSpareGlyphs(std::string& bytes, SpareGlyphs& spare, FontWeight weight, AtlasExtras& extras);
/// Call after the last addFont().
void finishFonts(double density, const AtlasExtras& extras);
/// Call after the fonts have changed, with the OpenGL back end running.
void uploadFontsAgain();

float heightOf(const ImFont* font);
ImVec2 measureText(const ImFont* font, std::string_view text);
void drawText(ImDrawList& list, const ImFont* font, const ImVec2& position, ImU32 colour,
              std::string_view text);

#if IMGUI_VERSION_NUM >= 18700
constexpr ImGuiKey kImGuiF1 = ImGuiKey_F1;
#else
constexpr ImGuiKey kImGuiF1 = ImGuiKey_COUNT;  ///< ImGui 1.86 has no F1 key, so a spare slot is used.
#endif

/// Call once per context. Input fed after that takes effect in the next frame, in the order given.
void prepareInput();
void feedModifiers(bool ctrl, bool shift, bool alt);
void feedPointer(const ImVec2& pixel);
void feedButton(int button, bool down);
void feedWheel(float notches);
void feedKey(ImGuiKey key, bool down);
bool isAnyKeyDown();

/// Call before each frame. ImGui 1.86 keeps a field's undo steps after it is left, and would apply them to
/// whatever text the field holds next, beyond its end.
void forgetStaleTyping();

}  // namespace ballrig
