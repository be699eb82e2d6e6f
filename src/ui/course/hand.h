#pragma once

#include "editor/session/attempt.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// The name of the control that a learner at the keyboard meets the goal with.
std::string controlFor(const Attempt& attempt, const Stage& stage);

/// Shows the gesture that a goal asks for until the learner makes one, and again if they then hesitate. It
/// names the keys for a learner who is using them, and throws confetti when the goal is met.
class Hand {
 public:
  /// Call once a frame, after the panels.
  void draw(const Panel& panel, const Stage& stage, const Attempt& attempt);
  /// Whether it needs frames. After a while it stands still, so that the window can sleep.
  [[nodiscard]] bool moving() const { return moving_; }

 private:
  double showsFromS_ = ImGui::GetTime();
  std::optional<double> metS_;
  bool moving_ = false;
};

}  // namespace ballrig
