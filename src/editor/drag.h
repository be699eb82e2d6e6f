#pragma once

#include <memory>
#include <optional>

#include "editor/editor.h"
#include "editor/grip.h"

namespace ballrig {

/// One drag of a handle, from the press to the release. That of a key, a slope or a point edits the Document
/// as it moves; that of a track's value draws a trail.
class Drag {
 public:
  /// Times are in seconds on any steady clock.
  Drag(Editor& editor, const Grab& grab, const Projection& projection, const glm::dvec2& pixel,
       double clockS);

  /// To be called for every report of the pointer, and not once a frame, so that a flick keeps its shape.
  void move(const glm::dvec2& pixel, double clockS, bool constrained);
  /// Once a frame. While recording, the playhead runs with the clock.
  void tick(double clockS);
  /// A recorded trail becomes the path. Otherwise, with Auto Key on, a trail becomes a key at the playhead.
  void release();
  /// Puts everything back as it was at the press.
  void cancel();

  [[nodiscard]] bool recording() const { return recordingFromS_.has_value(); }
  [[nodiscard]] const Handle& handle() const { return handle_; }

 private:
  [[nodiscard]] bool drawsTrail() const;
  void editKey(const KeyRef& key);
  /// Moves the playhead, in a timeline that may just have grown, without ending the trail.
  void runTo(double timeS);
  void extendTrail(double clockS);

  Editor& editor_;
  Handle handle_;
  std::optional<Trail> trailBefore_;
  glm::dvec3 value_;
  std::unique_ptr<Grip> grip_;
  glm::dvec2 pressPixel_;
  double pressClockS_;
  double lastClockS_;
  std::optional<double> recordingFromS_;
  bool moved_ = false;
};

}  // namespace ballrig
