#pragma once

#include <cstdint>
#include <memory>

struct GLFWwindow;

namespace ballrig {

/// Call after glfwInit().
[[nodiscard]] bool isWaylandInUse();

/// Asks a Wayland compositor when it wants the next frame. It wants none from a minimised window, and gives
/// no other sign of one. Left to OpenGL, that wait is inside the swap, where no event or interrupt is heard.
class WaylandFrames {
 public:
  /// For a Wayland window. Null if its surface cannot be reached, as with a static GLFW.
  static std::unique_ptr<WaylandFrames> of(GLFWwindow* window);

  WaylandFrames(const WaylandFrames&) = delete;
  WaylandFrames& operator=(const WaylandFrames&) = delete;
  ~WaylandFrames();

  /// Call before a swap. The answer ends GLFW's wait for events.
  void ask();
  [[nodiscard]] bool waiting() const { return question_ != nullptr; }

 private:
  explicit WaylandFrames(void* surface);

  void* surface_;
  void* question_ = nullptr;
  // From libwayland-client, which only a Wayland GLFW loads.
  const void* callbackInterface_;
  void* (*send_)(void* proxy, std::uint32_t request, const void* answerInterface, ...);
  int (*listen_)(void* proxy, const void* listener, void* data);
  void (*destroy_)(void* proxy);
};

}  // namespace ballrig
