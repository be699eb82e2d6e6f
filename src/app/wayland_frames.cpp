#include "app/wayland_frames.h"

#include <GLFW/glfw3.h>
#include <utility>

#include "base/system/desktop.h"

namespace ballrig {

namespace {

void* fromWayland(const char* name) {
  return loadedSymbol("libwayland-client.so.0", name);
}

}  // namespace

bool isWaylandInUse() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  // Look the function up at run time: Debian may swap in GLFW's Wayland build, or a later version.
  const auto display = reinterpret_cast<void* (*)()>(loadedSymbol(nullptr, "glfwGetWaylandDisplay"));
  return display != nullptr && display() != nullptr;
#endif
}

std::unique_ptr<WaylandFrames> WaylandFrames::of(GLFWwindow* window) {
  const auto surfaceOf =
      reinterpret_cast<void* (*)(GLFWwindow*)>(loadedSymbol(nullptr, "glfwGetWaylandWindow"));
  if (surfaceOf == nullptr || fromWayland("wl_proxy_marshal_constructor") == nullptr) return nullptr;
  return std::unique_ptr<WaylandFrames>(new WaylandFrames(surfaceOf(window)));
}

WaylandFrames::WaylandFrames(void* surface)
    : surface_(surface),
      callbackInterface_(fromWayland("wl_callback_interface")),
      send_(reinterpret_cast<decltype(send_)>(fromWayland("wl_proxy_marshal_constructor"))),
      listen_(reinterpret_cast<decltype(listen_)>(fromWayland("wl_proxy_add_listener"))),
      destroy_(reinterpret_cast<decltype(destroy_)>(fromWayland("wl_proxy_destroy"))) {}

WaylandFrames::~WaylandFrames() {
  if (waiting()) destroy_(question_);
}

void WaylandFrames::ask() {
  constexpr std::uint32_t kSurfaceFrame = 3;  // wl_surface.frame, in the core protocol.
  // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): it points to a function.
  static constexpr void (*kOnAnswer)(void*, void*, std::uint32_t) = [](void* data, void*, std::uint32_t) {
    auto& frames = *static_cast<WaylandFrames*>(data);
    frames.destroy_(std::exchange(frames.question_, nullptr));
  };
  if (waiting()) return;
  question_ = send_(surface_, kSurfaceFrame, callbackInterface_, nullptr);
  if (waiting()) listen_(question_, &kOnAnswer, this);
}

}  // namespace ballrig
