#pragma once

#include <optional>

#include "ui/panel.h"
#include "ui/time_axis.h"

namespace ballrig {

/// The transport, a frame ruler, a lane of key marks for each track, the difference plotted, and the
/// playhead. A press anywhere below the transport scrubs.
class Timeline {
 public:
  void draw(const Panel& panel, const Rect& rect);

 private:
  void scrub(const Panel& panel, const TimeAxis& axis, const std::optional<KeyRef>& keyUnderPointer);

  bool onKey_ = false;  ///< The press was on a key mark, and the pointer has not left it yet.
};

}  // namespace ballrig
