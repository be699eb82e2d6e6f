#include "app/window.h"

#include <GLFW/glfw3.h>
#include <utility>

#include "base/error.h"

namespace ballrig {

namespace {

std::string lastGlfwError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description == nullptr ? "?" : description;
}

glm::ivec2 comfortableSize() {
  glm::ivec2 room(0);
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
  if (room.x <= 0 || room.y <= 0) return {1280, 720};
  return glm::min(glm::max(room * 4 / 5, glm::ivec2(1280, 720)), room);
}

/// The monitor that contains `pixel`, or else the primary monitor. In a class this finds the projector.
GLFWmonitor* monitorAt(const glm::ivec2& pixel) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
    glm::ivec2 corner(0);
    glfwGetMonitorPos(monitor, &corner.x, &corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode != nullptr && Rect{corner, {mode->width, mode->height}}.contains(pixel)) return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

Window::Window(const std::optional<glm::ivec2>& sizePx, Visibility visibility) {
  if (glfwInit() == GLFW_FALSE) throw Error({"error.no_display", {lastGlfwError()}});
  glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::Shown ? GLFW_TRUE : GLFW_FALSE);
  // The desktop finds the program's icon by this name.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "ballrig");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "ballrig");
  // macOS gives 3.3 only as a core, forward-compatible context.
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  // Stay full screen on a projector while another window, such as the teacher's notes, has the focus.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHint(GLFW_ALPHA_BITS, 0);
  const glm::ivec2 size = sizePx ? *sizePx : comfortableSize();
  window_ = glfwCreateWindow(size.x, size.y, "Ball Rig", nullptr, nullptr);
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
  if (window_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    const std::string cause = lastGlfwError();
    glfwTerminate();
    throw Error({"error.no_opengl", {cause, BALLRIG_PAGE_ADDRESS}});
  }
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(window_, std::min(size.x, 640), std::min(size.y, 400), GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  cursors_ = {nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR),
              glfwCreateStandardCursor(GLFW_HAND_CURSOR)};
}

Window::~Window() {
  glfwTerminate();
}

glm::dvec2 Window::sizePx() const {
  glm::ivec2 size(0);
  glfwGetWindowSize(window_, &size.x, &size.y);
  return size;
}

std::optional<Surface> Window::surface() const {
  glm::ivec2 size(0);
  glfwGetFramebufferSize(window_, &size.x, &size.y);
  const double widthPx = sizePx().x;
  if (size.x <= 0 || size.y <= 0 || widthPx <= 0 || glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0)
    return std::nullopt;
  // Round the density: during a resize the window and framebuffer sizes can disagree slightly.
  return Surface{size, std::max(1.0, std::round(20 * size.x / widthPx) / 20)};
}

double Window::desktopScale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return scale;
}

bool Window::takeCloseRequest() {
  const bool requested = glfwWindowShouldClose(window_) != 0;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return requested;
}

void Window::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::setCursor(Cursor cursor) {
  if (std::exchange(cursor_, cursor) != cursor)
    glfwSetCursor(window_, cursors_.at(static_cast<std::size_t>(cursor)));
}

void Window::setFullScreen(bool full) {
  if (full == windowed_.has_value()) return;
  if (windowed_) {
    glfwSetWindowMonitor(window_, nullptr, windowed_->x, windowed_->y, windowed_->z, windowed_->w,
                         GLFW_DONT_CARE);
    windowed_.reset();
    return;
  }
  glm::ivec2 corner(0);
  glfwGetWindowPos(window_, &corner.x, &corner.y);
  const glm::ivec2 size(sizePx());
  GLFWmonitor* monitor = monitorAt(corner + size / 2);
  const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor);
  if (mode == nullptr) return;
  windowed_ = glm::ivec4(corner, size);
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
}

}  // namespace ballrig
