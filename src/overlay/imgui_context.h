#pragma once

#include <imgui.h>
#include <string>

#include "scene/palette.h"

namespace ballrig {

struct Fonts {
  ImFont* small = nullptr;
  ImFont* body = nullptr;
  ImFont* strong = nullptr;
  ImFont* caption = nullptr;  ///< For the back of the room.
  ImFont* title = nullptr;
};

/// Owns the current Dear ImGui context and its fonts. It needs no window and no OpenGL.
class ImGuiSession {
 public:
  ImGuiSession();
  ImGuiSession(const ImGuiSession&) = delete;
  ImGuiSession& operator=(const ImGuiSession&) = delete;
  ~ImGuiSession();

  /// Between frames only. Returns whether the font atlas was built again, and so has to be uploaded.
  /// `density` is the framebuffer's pixels to one of the window's.
  bool scaleFonts(double scale, double density);
  [[nodiscard]] const Fonts& fonts() const { return fonts_; }
  [[nodiscard]] double scale() const { return scale_; }
  /// If not, ImGui's own small one stands in.
  [[nodiscard]] bool hasFont() const { return !regularBytes_.empty(); }

  /// It goes with the context, as ImGui's own style does.
  void setTheme(Theme theme) { theme_ = theme; }
  static Theme currentTheme() { return *static_cast<const Theme*>(ImGui::GetIO().UserData); }

 private:
  ImGuiContext* context_;
  std::string regularBytes_;
  std::string boldBytes_;
  Fonts fonts_;
  Theme theme_ = Theme::Dark;
  double scale_ = 0;
  double density_ = 0;
};

}  // namespace ballrig
