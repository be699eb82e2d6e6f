#include "overlay/imgui_context.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.h"
#include "base/files/file_system.h"
#include "base/system/system.h"

namespace ballrig {

namespace {

/// Checks the file signature, because ImGui does not validate font data.
bool isFont(std::string_view bytes) {
  const std::array<std::string_view, 4> marks{std::string_view("\0\1\0\0", 4), "OTTO", "true", "ttcf"};
  return std::ranges::count(marks, bytes.substr(0, 4)) > 0;
}

/// Empty if no font file is found.
std::string fontBytes(FontWeight weight) {
  const char* chosen = std::getenv("BALLRIG_FONT");
  if (chosen == nullptr && !bundledFont(weight).empty()) return std::string(bundledFont(weight));
  for (const Path& path : chosen != nullptr ? std::vector<Path>{chosen} : systemFonts(weight)) {
    try {
      if (std::string bytes = diskFiles().read(path); isFont(bytes)) return bytes;
    } catch (const InputError&) {
      continue;
    }
  }
  return {};
}

}  // namespace

ImGuiSession::ImGuiSession()
    : context_(ImGui::CreateContext()),
      regularBytes_(fontBytes(FontWeight::Regular)),
      boldBytes_(fontBytes(FontWeight::Bold)) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.UserData = this;
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  // A blinking cursor would keep a paused window drawing.
  io.ConfigInputTextCursorBlink = false;
  io.ConfigMacOSXBehaviors = false;
  prepareInput();
}

ImGuiSession::~ImGuiSession() {
  ImGui::DestroyContext(context_);
}

bool ImGuiSession::scaleFonts(double scale, double density) {
  if (scale == scale_ && density == density_ && !glyphs.waiting()) return false;
  glyphs.find(regularBytes_);
  scale_ = scale;
  density_ = density;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlasExtras_ = {};
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors;
  const auto add = [&](std::string& bytes, double sizePx) {
    ImFont* font = addFont(bytes, sizePx * scale, density);
    if (!bytes.empty())
      addSpareGlyphs(bytes, glyphs, &bytes == &boldBytes_ ? FontWeight::Bold : FontWeight::Regular,
                     atlasExtras_);
    return font;
  };
  std::string& bold = boldBytes_.empty() ? regularBytes_ : boldBytes_;
  // The first font added is ImGui's default.
  fonts_.body = add(regularBytes_, 16);
  fonts_.small = smallFont_ = add(regularBytes_, 14);
  fonts_.strong = add(bold, 17);
  fonts_.caption = add(regularBytes_, 21);
  fonts_.title = add(bold, 26);
  fonts_.banner = addFont(bold, 34 * scale, density, Glyphs::Latin1);
  finishFonts(density, atlasExtras_);
  return true;
}

}  // namespace ballrig
