#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/wayland_frames.h"
#include "render/renderer.h"
#include "ui/viewport/viewport_input.h"

struct GLFWwindow;
struct GLFWcursor;

namespace ballrig {

/// The GLFW window, with its OpenGL 3.3 core context current.
class Window {
 public:
  enum class Visibility { Shown, Hidden };

  /// With no size, fills most of the screen. Throws Error if there is no display or no OpenGL 3.3.
  explicit Window(const std::optional<glm::ivec2>& sizePx, Visibility visibility = Visibility::Shown);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  [[nodiscard]] GLFWwindow* handle() const { return window_; }
  [[nodiscard]] glm::dvec2 sizePx() const;
  /// Empty while the window is minimised or has no area, and under Wayland until a frame is wanted.
  [[nodiscard]] std::optional<Surface> surface() const;
  /// The desktop's content scale, such as 2 on a HiDPI screen. It includes the framebuffer's density.
  [[nodiscard]] double desktopScale() const;
  /// Whether the close button has been pressed since the last call.
  bool takeCloseRequest();

  /// Shows what has been drawn.
  void present();
  /// Brings back a minimised window, where the system allows it.
  void unminimise();
  void setTitle(const std::string& title);
  void setCursor(Cursor cursor);
  void setFullScreen(bool full);

 private:
  struct Placement {
    glm::ivec2 corner;
    glm::ivec2 size;
    bool maximised;
  };

  [[nodiscard]] Placement placement() const;
  void enterFullScreen();
  void leaveFullScreen();

  GLFWwindow* window_ = nullptr;
  std::array<GLFWcursor*, 3> cursors_{};
  Cursor cursor_ = Cursor::Arrow;
  std::string title_;
  std::optional<Placement> windowed_;  ///< What to restore after full screen.
  std::optional<glm::ivec2> sizeOnceRestored_;
  bool onWayland_ = false;
  std::unique_ptr<WaylandFrames> waylandFrames_;
};

}  // namespace ballrig
