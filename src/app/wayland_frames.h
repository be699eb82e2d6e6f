#pragma once

#include <cstdint>
#include <memory>

struct GLFWwindow;

namespace ballrig {

/// Call after glfwInit().
[[nodiscard]] bool isWaylandInUse();

/// Waits for a Wayland compositor's frame callback, which never comes while the window is minimised. Without
/// this, the wait would block inside the buffer swap, where events and Ctrl+C are not handled.
class WaylandFrames {
 public:
  /// For a Wayland window. Null if its surface cannot be reached, as with a static GLFW.
  static std::unique_ptr<WaylandFrames> of(GLFWwindow* window);

  WaylandFrames(const WaylandFrames&) = delete;
  WaylandFrames& operator=(const WaylandFrames&) = delete;
  ~WaylandFrames();

  /// Requests a frame callback; call before a swap. The callback wakes GLFW's wait for events.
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
