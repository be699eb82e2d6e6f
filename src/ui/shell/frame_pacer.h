#pragma once

#include <optional>

namespace ballrig {

/// Says when the next frame is due, so that a window with nothing to show can sleep.
class FramePacer {
 public:
  /// What is going on at the end of a frame.
  struct Activity {
    bool moving;
    bool working;  ///< On another thread.
    std::optional<double> tooltipInS;
  };

  /// Something has appeared, or has changed its size.
  void disturb() { framesOwed_ = kSettlingFrames; }
  void plan(const Activity& activity);
  /// If there is no input. None means never.
  [[nodiscard]] std::optional<double> nextFrameInS() const { return nextFrameInS_; }

 private:
  /// ImGui takes a few frames to measure and place what has just appeared.
  static constexpr int kSettlingFrames = 3;

  int framesOwed_ = kSettlingFrames;
  std::optional<double> nextFrameInS_;
};

}  // namespace ballrig
