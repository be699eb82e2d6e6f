#include "overlay/imgui_versions.h"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>

#include "overlay/imgui_context.h"

namespace ballrig {

static_assert(IMGUI_VERSION_NUM >= 18600, "Ball Rig needs Dear ImGui 1.86 or later.");

namespace {

/// Latin with accents, Greek, dashes and quotes, subscripts, arrows, and a few signs of mathematics.
constexpr std::array<ImWchar, 19> kGlyphRanges{0x20,   0x17F,  0x391,  0x3C9,  0x1D40, 0x1D40, 0x2013,
                                               0x2026, 0x207B, 0x207B, 0x2081, 0x2082, 0x2190, 0x2193,
                                               0x2212, 0x2212, 0x221A, 0x221E, 0};

/// Gives the font that was last added those of `ranges` that it lacks and `bytes` has.
void mergeFont(std::string& bytes, float sizePx, const ImWchar* ranges) {
  ImFontConfig config;
  config.MergeMode = true;
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), sizePx, &config,
                                             ranges);
}

}  // namespace

bool isUsualGlyph(char32_t codePoint) {
  for (std::size_t i = 0; i + 1 < kGlyphRanges.size(); i += 2) {
    if (codePoint <= kGlyphRanges.at(i + 1)) return i == 0 || codePoint >= kGlyphRanges.at(i);
  }
  return false;
}

// Fonts: since 1.92 glyphs are rasterised on demand; before, the atlas is built once.
#if IMGUI_VERSION_NUM >= 19200

ImFont* addFont(std::string& bytes, double sizePx, double density, Glyphs /*glyphs*/) {
  static constexpr std::array<ImWchar, 3> kDigits{'0', '9', 0};
  constexpr float kDigitWidth = 0.53F;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = static_cast<float>(std::max(4.0, std::round(sizePx * density)) / density);
  config.FontDataOwnedByAtlas = false;
  if (bytes.empty()) return atlas.AddFontDefault(&config);
  // The digits come from a second copy of the font, with one advance for all.
  config.GlyphExcludeRanges = kDigits.data();
  ImFont* font =
      atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), config.SizePixels, &config);
  config.GlyphExcludeRanges = nullptr;
  config.MergeMode = true;
  config.GlyphMinAdvanceX = config.GlyphMaxAdvanceX = kDigitWidth * config.SizePixels;
  atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), config.SizePixels, &config);
  return font;
}

void addSpareGlyphs(std::string& /*bytes*/, SpareGlyphs& spare, FontWeight /*weight*/,
                    AtlasExtras& /*extras*/) {
  for (std::string& font : spare.fonts())
    mergeFont(font, heightOf(ImGui::GetIO().Fonts->Fonts.back()), nullptr);
}

void finishFonts(double /*density*/, const AtlasExtras& /*extras*/) {
  ImGuiIO& io = ImGui::GetIO();
  // Rasterise glyphs on demand, even when there is no renderer to upload them.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ImGui::GetStyle().FontSizeBase = heightOf(io.Fonts->Fonts.front());
}

void uploadFontsAgain() {}

float heightOf(const ImFont* font) {
  return font->LegacySize;
}

#else

ImFont* addFont(std::string& bytes, double sizePx, double density, Glyphs glyphs) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = static_cast<float>(std::max(4.0, std::round(sizePx * density)));
  config.OversampleH = config.SizePixels < 32 ? 2 : 1;
  config.FontDataOwnedByAtlas = false;
  if (bytes.empty()) return atlas.AddFontDefault(&config);
  return atlas.AddFontFromMemoryTTF(
      bytes.data(), static_cast<int>(bytes.size()), config.SizePixels, &config,
      glyphs == Glyphs::All ? kGlyphRanges.data() : atlas.GetGlyphRangesDefault());
}

void addSpareGlyphs(std::string& bytes, SpareGlyphs& spare, FontWeight weight, AtlasExtras& extras) {
  if (spare.found().empty()) return;
  if (extras.ranges.empty()) {
    for (const auto& glyph : spare.found())
      extras.ranges.insert(extras.ranges.end(), 2, static_cast<ImWchar>(glyph.first));
    extras.ranges.push_back(0);
  }
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const float sizePx = atlas.ConfigData.back().SizePixels;
  mergeFont(bytes, sizePx, extras.ranges.data());
  for (std::string& font : spare.fonts()) mergeFont(font, sizePx, extras.ranges.data());
  for (const auto& [codePoint, from] : spare.found()) {
    auto picture = from == SpareGlyphs::From::Browser
                       ? drawnByBrowser(codePoint, static_cast<int>(sizePx), weight)
                       : std::nullopt;
    if (!picture) continue;
    const int rectangle = atlas.AddCustomRectFontGlyph(
        atlas.Fonts.back(), static_cast<ImWchar>(codePoint), picture->widthPx, picture->heightPx,
        picture->advancePx, {static_cast<float>(-picture->leftPx), 0});
    extras.pictures.emplace_back(rectangle, std::move(*picture));
  }
}

void finishFonts(double density, const AtlasExtras& extras) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Build();
  for (const auto& [index, picture] : extras.pictures) {
    const ImFontAtlasCustomRect& place = *atlas.GetCustomRectByIndex(index);
    for (std::ptrdiff_t row = 0; row < picture.heightPx; ++row)
      std::copy_n(picture.coverage.begin() + row * picture.widthPx, picture.widthPx,
                  atlas.TexPixelsAlpha8 + (place.Y + row) * atlas.TexWidth + place.X);
  }
  for (ImFont* font : atlas.Fonts) {
    const float width = font->GetCharAdvance('0');
    for (ImFontGlyph& glyph : font->Glyphs) {
      if (glyph.Codepoint < '0' || glyph.Codepoint > '9') continue;
      const float shift = std::round((width - glyph.AdvanceX) / 2);
      glyph.X0 += shift;
      glyph.X1 += shift;
      glyph.AdvanceX = width;
    }
    font->BuildLookupTable();
    font->Scale = static_cast<float>(1 / density);
  }
}

void uploadFontsAgain() {
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

float heightOf(const ImFont* font) {
  return font->FontSize * font->Scale;
}

#endif

// Input: since 1.87 it is a queue of events; before, it is state that ImGui samples once a frame.
#if IMGUI_VERSION_NUM >= 18700

void prepareInput() {
  ImGuiIO& io = ImGui::GetIO();
  // The program's own queue has already spread the events over frames.
  io.ConfigInputTrickleEventQueue = false;
#if IMGUI_VERSION_NUM >= 19120
  // ImGui's diagnostics would otherwise pop up on the projector.
  io.ConfigDebugHighlightIdConflicts = false;
#endif
#if IMGUI_VERSION_NUM >= 19130
  io.ConfigErrorRecoveryEnableTooltip = false;
#endif
}

void feedModifiers(bool ctrl, bool shift, bool alt) {
#if IMGUI_VERSION_NUM >= 18900
  feedKey(ImGuiMod_Ctrl, ctrl);
  feedKey(ImGuiMod_Shift, shift);
  feedKey(ImGuiMod_Alt, alt);
#else
  feedKey(ImGuiKey_ModCtrl, ctrl);
  feedKey(ImGuiKey_ModShift, shift);
  feedKey(ImGuiKey_ModAlt, alt);
#endif
}

void feedPointer(const ImVec2& pixel) {
  ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y);
}
void feedButton(int button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}
void feedWheel(float notches) {
  ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
void feedKey(ImGuiKey key, bool down) {
  ImGui::GetIO().AddKeyEvent(key, down);
}

bool isAnyKeyDown() {
  for (int key = ImGuiKey_Tab; key <= ImGuiKey_Z; ++key) {
    if (ImGui::IsKeyDown(static_cast<ImGuiKey>(key))) return true;
  }
  return false;
}

#else

void prepareInput() {
  for (int key = 0; key < ImGuiKey_COUNT; ++key) ImGui::GetIO().KeyMap[key] = key;
}

void feedModifiers(bool ctrl, bool shift, bool alt) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = ctrl;
  io.KeyShift = shift;
  io.KeyAlt = alt;
}

void feedPointer(const ImVec2& pixel) {
  ImGui::GetIO().MousePos = pixel;
}
void feedButton(int button, bool down) {
  ImGui::GetIO().MouseDown[button] = down;
}
void feedWheel(float notches) {
  ImGui::GetIO().MouseWheel += notches;
}
void feedKey(ImGuiKey key, bool down) {
  ImGui::GetIO().KeysDown[key] = down;
}
bool isAnyKeyDown() {
  return std::ranges::count(ImGui::GetIO().KeysDown, true) > 0;
}

#endif

// Since 1.92 a font fills in its glyphs as they are asked for, and so is not const.
ImVec2 measureText(const ImFont* font, std::string_view text) {
  ImGuiSession::current().glyphs.note(text);
  return const_cast<ImFont*>(font)->CalcTextSizeA(heightOf(font), FLT_MAX, 0, text.data(),
                                                  text.data() + text.size());
}

void drawText(ImDrawList& list, const ImFont* font, const ImVec2& position, ImU32 colour,
              std::string_view text) {
  list.AddText(const_cast<ImFont*>(font), heightOf(font), position, colour, text.data(),
               text.data() + text.size());
}

void forgetStaleTyping() {
#if IMGUI_VERSION_NUM < 18800
  ImGuiInputTextState& field = ImGui::GetCurrentContext()->InputTextState;
  if (field.ID == ImGui::GetActiveID()) return;
  auto& steps = field.Stb.undostate;
  steps.undo_point = 0;
  steps.undo_char_point = 0;
  steps.redo_point = STB_TEXTEDIT_UNDOSTATECOUNT;
  steps.redo_char_point = STB_TEXTEDIT_UNDOCHARCOUNT;
#endif
}

}  // namespace ballrig
