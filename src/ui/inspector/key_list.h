#pragma once

#include <string>

#include "ui/shell/panel.h"

namespace ballrig {

/// The keys of one track at a time, each with its time, value and interpolation.
class KeyList {
 public:
  void draw(const Panel& panel);

 private:
  const Parameter& chooseTrack(const Panel& panel);

  std::string parameter_;
  std::optional<KeyRef> tabbedFrom_;
  std::optional<KeyRef> seen_;  ///< The first selected key last frame, to scroll to a new selection.
};

}  // namespace ballrig
