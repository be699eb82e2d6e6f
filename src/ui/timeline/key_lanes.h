#pragma once

#include <optional>
#include <span>

#include "editor/keys/key_selection.h"
#include "ui/shell/panel.h"
#include "ui/timeline/time_axis.h"

namespace ballrig {

/// Where one track's keys are drawn on the timeline: in a horizontal row of the dope sheet, or on one
/// component's curve.
struct KeyLane {
  std::string parameter;
  double zeroY = 0;
  double pxPerUnit = 0;  ///< Positive upwards; 0 for a dope sheet row.
  int component = 0;
  Colour colour = palette::kPath;

  [[nodiscard]] double yOf(const glm::dvec3& value) const { return zeroY - pxPerUnit * value[component]; }
};

/// Selects and drags keys and slope handles, in the dope sheet and in the curve editor alike.
class KeyLanes {
 public:
  /// Returns whether the press hit a key or a handle. If not, dragging makes a box selection.
  bool press(const Panel& panel, const TimeAxis& axis, std::span<const KeyLane> lanes,
             const glm::dvec2& pixel);
  void drag(const Panel& panel, const TimeAxis& axis, std::span<const KeyLane> lanes,
            const glm::dvec2& pixel);
  /// A click with no drag moves the playhead to the clicked key or time.
  void release(const Panel& panel, const TimeAxis& axis);
  void cancel(Editor& editor);

  void paint(const Panel& panel, const TimeAxis& axis, std::span<const KeyLane> lanes) const;

 private:
  struct Grabbed {
    KeyRef key;
    KeyLane lane;
    std::optional<SlopeSide> slope;
  };

  void dragSlope(Editor& editor, const TimeAxis& axis, const Grabbed& grabbed, const glm::dvec2& pixel) const;

  glm::dvec2 pressPx_{0};
  Selection selectedBefore_;
  std::optional<Grabbed> grabbed_;
  std::optional<KeyMove> move_;
  std::optional<Rect> box_;
  bool dragged_ = false;
};

}  // namespace ballrig
