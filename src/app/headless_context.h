#pragma once

#include <optional>

#include "app/window.h"

namespace ballrig {

/// A current OpenGL 3.3 core context with nothing on the screen: through EGL, which needs no display, or else
/// in a hidden window.
class HeadlessContext {
 public:
  /// Throws Error if no context can be created.
  HeadlessContext();

 private:
  std::shared_ptr<void> eglDisplay_;
  std::optional<Window> hidden_;
};

}  // namespace ballrig
