#include "overlay/imgui_context.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.h"
#include "base/files.h"

namespace ballrig {

namespace {

/// Latin with accents, Greek, dashes and quotes, subscripts, arrows, and a few signs of mathematics.
constexpr std::array<ImWchar, 17> kGlyphRanges{0x20,  0x17F,  0x391,  0x3C9,  0x1D40, 0x1D40, 0x2013, 0x2026, 0x2081, 0x2082, 0x2190,
                                               0x2193, 0x2212, 0x2212, 0x221A, 0x221E, 0};

/// Empty if none of them can be read.
std::string firstReadable(std::initializer_list<const char*> paths) {
  for (const char* path : paths) {
    try {
      return readFile(path);
    } catch (const InputError&) {
      continue;
    }
  }
  return {};
}

/// Gives all digits one width, so that a changing number does not shiver.
void evenOutDigits(ImFont& font) {
  const float width = font.GetCharAdvance('0');
  for (ImFontGlyph& glyph : font.Glyphs) {
    if (glyph.Codepoint < '0' || glyph.Codepoint > '9') continue;
    const float shift = std::round((width - glyph.AdvanceX) / 2);
    glyph.X0 += shift;
    glyph.X1 += shift;
    glyph.AdvanceX = width;
  }
  font.BuildLookupTable();
}

}  // namespace

ImGuiSession::ImGuiSession()
    : context_(ImGui::CreateContext()),
      regularBytes_(firstReadable({"/usr/share/fonts/opentype/inter/Inter-Medium.otf",
                                   "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                   "/usr/share/fonts/TTF/DejaVuSans.ttf",
                                   "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
                                   "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf"})),
      boldBytes_(firstReadable({"/usr/share/fonts/opentype/inter/Inter-Bold.otf",
                                "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"})) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = &theme_;
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  // A blinking cursor would keep a paused window drawing.
  io.ConfigInputTextCursorBlink = false;
}

ImGuiSession::~ImGuiSession() {
  ImGui::DestroyContext(context_);
}

bool ImGuiSession::scaleFonts(double scale, double density) {
  if (scale == scale_ && density == density_) return false;
  scale_ = scale;
  density_ = density;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
  const auto add = [&](std::string& bytes, double sizePx) {
    ImFontConfig config;
    config.SizePixels = static_cast<float>(std::max(4.0, std::round(sizePx * scale * density)));
    config.OversampleH = scale * density < 2 ? 2 : 1;
    config.FontDataOwnedByAtlas = false;
    if (bytes.empty()) return atlas.AddFontDefault(&config);
    return atlas.AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), config.SizePixels,
                                      &config, kGlyphRanges.data());
  };
  std::string& bold = boldBytes_.empty() ? regularBytes_ : boldBytes_;
  // The first one added is ImGui's default.
  fonts_.body = add(regularBytes_, 16);
  fonts_.small = add(regularBytes_, 14);
  fonts_.strong = add(bold, 17);
  fonts_.caption = add(regularBytes_, 21);
  fonts_.title = add(bold, 26);
  atlas.Build();
  for (ImFont* font : atlas.Fonts) {
    evenOutDigits(*font);
    font->Scale = static_cast<float>(1 / density);
  }
  return true;
}

}  // namespace ballrig
