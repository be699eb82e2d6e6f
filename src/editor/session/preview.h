#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/memo.h"
#include "editor/jobs/take_cache.h"
#include "editor/session/playback.h"

namespace ballrig {

/// A drag that is not stored in the Document: it moves one parameter away from its value at the playhead.
struct Trail {
  std::string parameter;
  Stroke stroke;
  double startS;
};

/// The Snapshot that the panes show: the Take at the playhead, with any drag applied.
class Preview {
 public:
  Preview(const TakeCache& bake, const Playback& playback) : bake_(bake), playback_(playback) {}

  /// Recomputes the Snapshot. If that fails, the last good Snapshot stays, and error() says why.
  void update();
  [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return shown_; }
  /// The bake or pose error that has left the Snapshot out of date, if any.
  [[nodiscard]] const std::optional<InputError>& error() const {
    return bake_.error() ? bake_.error() : poseError_;
  }

  [[nodiscard]] const std::optional<Trail>& trail() const { return trail_; }
  void setTrail(std::optional<Trail> trail);
  /// There must be a trail.
  [[nodiscard]] Stroke& stroke() { return trail_.value().stroke; }
  /// Ends the trail if an edit or an undo has moved its starting point.
  void dropTrailIfStale(const Document& staged);
  /// Ends the trail, and eases from the dragged pose to the pose that the next bake gives.
  void easeFromTrail();
  /// Gives the trail another stroke, and eases there from the pose on show.
  void easeToStroke(const Stroke& next);
  /// Advances the animation that either of those started.
  void advance(double elapsedS);
  [[nodiscard]] bool easing() const { return easeStart_ != nullptr; }

  bool cameraHeld = false;  ///< Something is being dragged, so Follow must leave the camera alone.

 private:
  const TakeCache& bake_;
  const Playback& playback_;
  std::optional<Trail> trail_;
  DragState dragState_;
  std::shared_ptr<const Snapshot> shown_;
  /// Cached because a Snapshot holds its meshes, so orbiting a paused scene rebuilds none.
  Memo<std::pair<std::shared_ptr<const Take>, double>, std::shared_ptr<const Snapshot>> undragged_;
  std::optional<InputError> poseError_;
  std::shared_ptr<const Snapshot> easeStart_;
  double easedS_ = 0;
};

}  // namespace ballrig
