#include "editor/drag/drag.h"
#include "editor/keys/keying.h"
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
    if (!handle_.row) return;
    editor.tools.selection.clear();
    editor.tools.row = {handle_.parameter, handle_.row->index};
  }

  void move(const glm::dvec3& value, double /*clockS*/, double /*smoothingRadius*/) override {
    if (handle_.keyTimeS) return editKey({handle_.parameter, *handle_.keyTimeS}, value);
    if (handle_.row)
      return editor_.edits.set(handle_.parameter, handle_.row->edit(std::get<Table>(before_), start_, value));
    editor_.edits.set(handle_.parameter,
                      std::holds_alternative<Track>(before_) ? Value(Track(value)) : Value(value));
  }

 private:
  void editKey(const KeyRef& key, const glm::dvec3& value) {
    const Track& track = editor_.document().track(key.parameter);
    const auto index = track.indexAt(key.timeS);
    const auto side = handle_.slope;
    if (!side || !index) return editor_.edits.set(key.parameter, withKeySet(track, key.timeS, value));
    // The handle may come from an older Take, in which this side of the key still had a slope.
    if (const double offsetS = track.handleOffsetS(*index, *side); offsetS != 0)
      setSlope(editor_, key, *side, (value - track.keys()[*index].value) / offsetS);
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
