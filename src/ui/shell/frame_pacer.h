#pragma once

#include <optional>

namespace ballrig {

/// Says when the next frame is due, so that a window with nothing to show can sleep.
class FramePacer {
 public:
  /// What is going on at the end of a frame.
  struct Demands {
    bool moving;
    bool working;                    ///< A worker thread is busy.
    std::optional<double> timerInS;  ///< Until a tooltip or an autosave is due.
  };

  /// Requests a few more frames. Call when something has appeared or changed size.
  void requestFrames() { framesOwed_ = kSettlingFrames; }
  void plan(const Demands& demands);
  /// The delay until the next frame if no input arrives. Empty means wait for input.
  [[nodiscard]] std::optional<double> nextFrameInS() const { return nextFrameInS_; }

 private:
  /// ImGui takes a few frames to measure and place what has just appeared.
  static constexpr int kSettlingFrames = 3;

  int framesOwed_ = kSettlingFrames;
  std::optional<double> nextFrameInS_;
};

}  // namespace ballrig
