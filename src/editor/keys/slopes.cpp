#include "editor/keys/keying.h"
#include "math/track_edits.h"

namespace ballrig {

SlopeMode slopeModeOf(const Editor& editor, const KeyRef& key) {
  const Track& track = editor.document().track(key.parameter);
  const auto index = track.indexAt(key.timeS);
  if (!index || (!track.keys()[*index].inPerS && !track.keys()[*index].outPerS)) return SlopeMode::Automatic;
  const bool differ = track.slope(*index, SlopeSide::In) != track.slope(*index, SlopeSide::Out);
  return differ || editor.tools.brokenSlopes.contains(key) ? SlopeMode::Broken : SlopeMode::Joined;
}

void setSlopeMode(Editor& editor, SlopeMode mode) {
  for (const Parameter* parameter : editor.document().trackParameters()) {
    const Track track = editor.document().track(parameter->key);
    std::vector<Keyframe> changed;
    for (std::size_t i = 0; i < track.keys().size(); ++i) {
      Keyframe key = track.keys()[i];
      if (!editor.tools.selection.contains({parameter->key, key.timeS})) continue;
      const glm::dvec3 in = track.slope(i, SlopeSide::In);
      const glm::dvec3 out = track.slope(i, SlopeSide::Out);
      // The outer slope of the first or last key affects no segment, so leave it out of the average.
      const glm::dvec3 joined = i == 0 ? out : (i + 1 == track.keys().size() ? in : (in + out) / 2.0);
      key.inPerS = mode == SlopeMode::Joined ? joined : in;
      key.outPerS = mode == SlopeMode::Joined ? joined : out;
      if (mode == SlopeMode::Automatic) key.inPerS = key.outPerS = std::nullopt;
      key.interpolation = Interpolation::Smooth;
      changed.push_back(key);
    }
    if (!changed.empty()) editor.edits.set(parameter->key, withKeysMerged(track, changed));
  }
  for (const KeyRef& key : editor.tools.selection) {
    editor.tools.brokenSlopes.erase(key);
    if (mode == SlopeMode::Broken) editor.tools.brokenSlopes.insert(key);
  }
}

void setSlope(Editor& editor, const KeyRef& key, SlopeSide side, const glm::dvec3& slopePerS) {
  const Track& track = editor.document().track(key.parameter);
  const auto index = track.indexAt(key.timeS);
  if (!index) return;
  const bool broken = slopeModeOf(editor, key) == SlopeMode::Broken;
  // Remember the mode, or dragging one slope through the other's value would join them.
  if (broken) editor.tools.brokenSlopes.insert(key);
  Keyframe changed = track.keys()[*index];
  if (side == SlopeSide::In || !broken) changed.inPerS = slopePerS;
  if (side == SlopeSide::Out || !broken) changed.outPerS = slopePerS;
  editor.edits.set(key.parameter, withKeyReplaced(track, *index, changed));
}

}  // namespace ballrig
