#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "app/arguments.h"
#include "app/picture_renderer.h"
#include "app/window.h"
#include "app/window_input.h"
#include "base/system/system.h"
#include "ui/shell/shell.h"

namespace ballrig {

/// The program with its window open.
class DesktopApp {
 public:
  DesktopApp(const Source& source, Assets& assets, const Arguments& arguments);

  /// Waits until a frame is due, and draws it. Returns false once the user has quit, or the program has been
  /// told to terminate.
  bool step();
  /// Makes the next step() draw without waiting. Any thread may call it.
  void requestFrame();

  [[nodiscard]] Editor& editor() { return editor_; }
  [[nodiscard]] Shell& shell() { return shell_; }

 private:
  Image renderPicture(const PictureRequest& picture);

  // Destruction order matters: tasks must remove their temporary files before an interrupt takes effect.
  InterruptGuard interruptGuard_;
  InterruptWatcher interrupts_;
  std::future<std::unique_ptr<ImGuiSession>> session_;  ///< Made on another thread, while the window opens.
  Window window_;
  FrameRenderer frameRenderer_;
  std::optional<PictureRenderer> pictures_;  ///< Created on the first image or video export.
  WindowInput input_;
  std::atomic<bool> stirred_ = false;  ///< By input or by a task, since the last step.
  TaskRunner tasks_;
  Editor editor_;
  Shell shell_;
  std::optional<double> nextFrameInS_ = 0;
  bool frameOwed_ = true;
  glm::ivec2 drawnSizePx_{0};
};

}  // namespace ballrig
