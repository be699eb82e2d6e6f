#pragma once

#include "editor/session/editor.h"

namespace ballrig {

/// After a switch to one pane, shows the other method's pose for a moment, so that the eye sees what changed.
class ToggleGhost {
 public:
  /// Call once a frame.
  void addTo(Stage& stage, const Editor& editor, double clockS);
  [[nodiscard]] bool fading() const { return sinceS_.has_value(); }

 private:
  Panes panes_ = Panes::Both;
  int scene_ = 0;
  std::optional<double> sinceS_;
};

}  // namespace ballrig
