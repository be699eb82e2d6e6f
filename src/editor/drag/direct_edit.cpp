#include "editor/drag/drag_effect.h"
#include "editor/keys/slopes.h"
#include "math/track_edits.h"

namespace ballrig {

namespace {

class DirectEdit final : public DragEffect {
 public:
  DirectEdit(Editor& editor, Handle handle, const glm::dvec3& start)
      : editor_(editor), handle_(std::move(handle)), start_(start) {
    editor.edits.keepPendingOf(handle_.parameter);
    before_ = editor.document().value(handle_.parameter);
    if (handle_.keyTimeS && !handle_.slope) editor.tools.selection = {{handle_.parameter, *handle_.keyTimeS}};
    if (!handle_.wall) return;
    editor.tools.selection.clear();
    editor.tools.wall = {handle_.parameter, handle_.wall->index};
  }

  void move(const glm::dvec3& value, double /*clockS*/, double /*smoothingRadius*/) override {
    if (handle_.keyTimeS) return editKey({handle_.parameter, *handle_.keyTimeS}, value);
    if (handle_.wall) return editWall(*handle_.wall, value);
    editor_.edits.set(handle_.parameter,
                      std::holds_alternative<Track>(before_) ? Value(Track(value)) : Value(value));
  }

 private:
  void editKey(const KeyRef& key, const glm::dvec3& value) {
    const Track& track = editor_.document().track(key.parameter);
    const auto index = track.indexAt(key.timeS);
    const auto side = handle_.slope;
    if (!side || !index) return editor_.edits.set(key.parameter, withKeySet(track, key.timeS, value));
    setSlope(editor_, key, *side, (value - track.keys()[*index].value) / track.handleOffsetS(*index, *side));
  }

  void editWall(const WallPart& part, const glm::dvec2& value) {
    Walls walls = std::get<Walls>(before_);
    const glm::dvec2 start(start_);
    if (part.index >= walls.size()) {
      walls.push_back({start, value});
    } else if (Wall& held = walls[part.index]; part.from && part.to) {
      held.fromM += value - start;
      held.toM += value - start;
    } else {
      // Move every wall end at this point, so that corners stay joined and a post keeps zero length.
      for (Wall& wall : walls) {
        if (wall.fromM == start) wall.fromM = value;
        if (wall.toM == start) wall.toM = value;
      }
    }
    editor_.edits.set(handle_.parameter, std::move(walls));
  }

  Editor& editor_;
  Handle handle_;
  glm::dvec3 start_;
  Value before_;
};

}  // namespace

std::unique_ptr<DragEffect> directEdit(Editor& editor, const Handle& handle, const glm::dvec3& start) {
  return std::make_unique<DirectEdit>(editor, handle, start);
}

}  // namespace ballrig
