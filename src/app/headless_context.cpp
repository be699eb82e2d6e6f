#include "app/headless_context.h"

#include <glad/gl.h>

#ifdef BALLRIG_EGL
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif
#include <array>

#include "base/error.h"

namespace ballrig {

namespace {

#ifdef BALLRIG_EGL
std::shared_ptr<void> startedOn(EGLDisplay display) {
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return nullptr;
  const std::shared_ptr<void> started(display, [](EGLDisplay own) {
    eglMakeCurrent(own, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(own);
  });
  eglBindAPI(EGL_OPENGL_API);
  constexpr std::array<EGLint, 7> kCore33{EGL_CONTEXT_MAJOR_VERSION,
                                          3,
                                          EGL_CONTEXT_MINOR_VERSION,
                                          3,
                                          EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                          EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                          EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kCore33.data());
  const bool current = context != EGL_NO_CONTEXT &&
                       eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
  return current && gladLoadGL(eglGetProcAddress) != 0 ? started : nullptr;
}

std::shared_ptr<void> startEgl() {
  const std::shared_ptr<void> mesa =
      startedOn(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  // A driver other than Mesa may offer only its default display.
  return mesa ? mesa : startedOn(eglGetDisplay(EGL_DEFAULT_DISPLAY));
}
#else
std::shared_ptr<void> startEgl() {
  return nullptr;
}
#endif

}  // namespace

HeadlessContext::HeadlessContext() : eglDisplay_(startEgl()) {
  try {
    if (!eglDisplay_) hidden_.emplace(glm::ivec2(64), Window::Visibility::Hidden);
  } catch (const Error&) {
#ifdef _WIN32
    throw;  // A hidden window failed too, so report that error and not EGL's.
#else
    throw Error({"error.no_egl"});
#endif
  }
}

}  // namespace ballrig
