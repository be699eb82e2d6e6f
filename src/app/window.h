#pragma once

#include <array>
#include <optional>
#include <string>

#include "render/renderer.h"
#include "ui/viewport/viewport_input.h"

struct GLFWwindow;
struct GLFWcursor;

namespace ballrig {

/// The GLFW window, with its OpenGL 3.3 core context current.
class Window {
 public:
  enum class Visibility { Shown, Hidden };

  /// With no size, it takes most of the screen. Throws Error if there is no display, or no such context.
  explicit Window(const std::optional<glm::ivec2>& sizePx, Visibility visibility = Visibility::Shown);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  [[nodiscard]] GLFWwindow* handle() const { return window_; }
  [[nodiscard]] glm::dvec2 sizePx() const;
  /// None while the window is minimised, or has no area.
  [[nodiscard]] std::optional<Surface> surface() const;
  /// How much larger than usual the desktop wants text, beyond what the framebuffer's density gives.
  [[nodiscard]] double desktopScale() const;
  /// Whether the close button has been pressed since the last call.
  bool takeCloseRequest();

  void setTitle(const std::string& title);
  void setCursor(Cursor cursor);
  void setFullScreen(bool full);

 private:
  GLFWwindow* window_ = nullptr;
  std::array<GLFWcursor*, 3> cursors_{};
  Cursor cursor_ = Cursor::Arrow;
  std::string title_;
  std::optional<glm::ivec4> windowed_;  ///< The place and size to come back to from full screen.
};

}  // namespace ballrig
