#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/memo.h"
#include "document/history.h"
#include "editor/jobs/take_cache.h"
#include "editor/session/pending_edit.h"
#include "editor/session/playback.h"
#include "lessons/lesson.h"
#include "lessons/source.h"

namespace ballrig {

/// A drag that is not in the Document: it carries one track's value away from where the playhead has it.
struct Trail {
  std::string parameter;
  Stroke stroke;
  double startS;
};

/// The open scene: its Document, its playhead, and from those the Snapshot to show. It has no interface of
/// its own. Gestures and commands are written over it, in the other files of this folder.
class Editor {
 public:
  Editor(const Source& source, Assets& assets, TaskRunner& tasks);

  Origin origin;
  View view;
  Selection selection;
  Selection brokenSlopes;  ///< Keys whose slopes are to move alone, though they may still be equal.
  std::optional<ImportReport> importReport;  ///< Until the user has answered it.
  bool autoKey = false;
  bool recording = false;
  std::string wallsToDraw;  ///< If set, the next drag on the floor adds a wall to this key.

  /// Drops the open scene and its history.
  void open(const Source& source);
  [[nodiscard]] int scenesOpened() const { return scenesOpened_; }

  /// Puts the open scene away, with its history and playhead. What is opened after that is nobody's work.
  void beginScratch();
  /// Brings it back as it was, if it is away.
  void endScratch();
  [[nodiscard]] bool isScratch() const { return putAway_.has_value(); }

  /// The user's own scene, whether it is open or put away.
  struct UserScene {
    const Origin& origin;
    const View& view;
    const Take& take;
    Document latest;  ///< The Take may be of an older one, while a bake is under way or has failed.
    bool unsaved;
  };
  [[nodiscard]] UserScene userScene() const;

  [[nodiscard]] const Document& document() const { return history_.present(); }
  [[nodiscard]] const Lesson& lesson() const;
  [[nodiscard]] Assets& assets() const { return assets_; }
  [[nodiscard]] TaskRunner& tasks() const { return tasks_; }
  [[nodiscard]] History& history() { return history_; }
  [[nodiscard]] const History& history() const { return history_; }
  /// Sets a value as part of the open gesture. Throws InputError, and changes nothing, if it is not valid.
  void set(std::string_view key, Value value);

  /// Shows a value in the place of the Document's. Throws InputError if it is not valid.
  void propose(const std::string& key, Value value, double leastDurationS = 0);
  [[nodiscard]] bool hasPending() const { return !pending_.changes.empty(); }
  /// As part of the open gesture.
  void keepPending();
  /// For an edit of a key that builds on what is shown.
  void keepPendingOf(std::string_view key);
  void discardPending() { pending_ = {}; }
  /// The Document with the draft over it, which is what is baked.
  [[nodiscard]] Document staged() const {
    return hasPending() && pending_.fits(document()) ? pending_.over(document()) : document();
  }

  /// One track of that.
  [[nodiscard]] const Track& shownTrack(std::string_view key) const;

  [[nodiscard]] Playback& playback() { return playback_; }
  [[nodiscard]] const Playback& playback() const { return playback_; }
  [[nodiscard]] double timeS() const { return playback_.timeS(); }
  /// Moves the playhead, which ends a trail.
  void seek(double timeS);

  [[nodiscard]] const std::optional<Trail>& trail() const { return trail_; }
  /// The trail's stroke, to draw on. If the parameter has none, one is begun from `start`.
  Stroke& strokeOf(const std::string& parameter, const glm::dvec3& start);
  void setTrail(std::optional<Trail> trail);
  /// Ends the trail, and glides from where it led to the pose that the next bake gives.
  void easeFromTrail();
  /// While something is held, Follow leaves the camera alone.
  void holdCamera(bool held) { cameraHeld_ = held; }

  /// Lets time pass, for the playhead and for a glide.
  void advance(double elapsedS);
  /// Brings the Take and the Snapshot up to date. A bake that takes less than `patience` shows at once; a
  /// longer one shows when it is done.
  void refresh(std::chrono::milliseconds patience);

  [[nodiscard]] const Take& take() const { return *cache_.take(); }
  [[nodiscard]] const Snapshot& snapshot() const { return *shown_; }
  [[nodiscard]] const std::shared_ptr<const Take>& sharedTake() const { return cache_.take(); }
  [[nodiscard]] const std::shared_ptr<const Snapshot>& sharedSnapshot() const { return shown_; }
  [[nodiscard]] Camera camera() const { return view.camera.value_or(Camera()); }
  /// Why the picture is the last good one, and not the present one.
  [[nodiscard]] const std::optional<InputError>& error() const {
    return cache_.error() ? cache_.error() : poseError_;
  }
  [[nodiscard]] const std::optional<InputError>& bakeError() const { return cache_.error(); }
  [[nodiscard]] bool baking() const { return cache_.baking(); }
  /// Whether the picture will change with no further input.
  [[nodiscard]] bool animating() const { return playback_.playing() || easeStart_ != nullptr; }

 private:
  struct PutAway {
    Source source;
    Document latest;
    History history;
    Playback playback;
    Selection selection;
    Selection brokenSlopes;
    std::optional<Trail> trail;
    PendingEdit draft;
    bool autoKey;
    bool recording;
  };

  void dropWhatIsStale(const Document& shown);
  void updateSnapshot();

  Assets& assets_;
  TaskRunner& tasks_;
  History history_;
  Playback playback_;
  TakeCache cache_;
  std::optional<Trail> trail_;
  PendingEdit pending_;
  std::optional<PutAway> putAway_;
  std::optional<Document> selectionCheckedIn_;
  std::shared_ptr<const Snapshot> shown_;
  /// A Snapshot keeps its meshes, so orbiting a paused scene builds none.
  Memo<std::pair<std::shared_ptr<const Take>, double>, std::shared_ptr<const Snapshot>> baked_;
  std::optional<InputError> poseError_;
  std::shared_ptr<const Snapshot> easeStart_;
  double easedS_ = 0;
  int scenesOpened_ = 0;
  bool cameraHeld_ = false;
};

}  // namespace ballrig
