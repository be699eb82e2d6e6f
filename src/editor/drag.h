#pragma once

#include <optional>

#include "editor/editor.h"
#include "scene/picking.h"

namespace ballrig {

/// One drag of a handle, from the press to the release. The point that was grabbed stays under the cursor, on
/// its level plane. A key's or a slope's handle edits the Document as it moves; any other draws a trail.
class Drag {
 public:
  /// Times are in seconds on any steady clock.
  Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
       double clockS);

  /// To be called for every report of the pointer, and not once a frame, so that a flick keeps its shape.
  void move(const glm::dvec2& pixel, double clockS, bool keepToAxis);
  /// Once a frame. While recording, the playhead runs with the clock.
  void tick(double clockS);
  /// A recorded trail becomes the path. Otherwise, with Auto Key on, a trail becomes a key at the playhead.
  void release();
  /// Puts everything back as it was at the press.
  void cancel();

  [[nodiscard]] bool recording() const { return recordingFromS_.has_value(); }

 private:
  [[nodiscard]] glm::dvec3 valueUnder(const glm::dvec2& pixel) const;
  [[nodiscard]] glm::dvec3 keptToAxis(const glm::dvec3& value, const glm::dvec2& pixel);
  void editKey(const KeyRef& key);
  /// Moves the playhead, in a timeline that may just have grown, without ending the trail.
  void runTo(double timeS);
  void extendTrail(double clockS);

  /// From when Shift went down.
  struct AxisLock {
    glm::dvec3 anchor;
    glm::dvec2 pixel;
    std::optional<int> axis;
  };

  Editor& editor_;
  Grab grab_;
  Projection projection_;
  std::optional<Trail> trailBefore_;
  glm::dvec3 startValue_;
  glm::dvec3 value_;
  glm::dvec2 pixel_;
  double reachM_;
  double pressClockS_;
  double lastClockS_;
  std::optional<double> recordingFromS_;
  bool moved_ = false;
  std::optional<AxisLock> lock_;
};

}  // namespace ballrig
