#include "editor/keys/key_selection.h"

#include <algorithm>

#include "editor/keys/keying.h"

namespace ballrig {

namespace {

KeyClipboard keysOf(const Document& document, const Selection& selection) {
  KeyClipboard keys;
  for (const KeyRef& key : selection) {
    const Track& track = document.track(key.parameter);
    if (const auto index = track.indexAt(key.timeS)) keys[key.parameter].push_back(track.keys()[*index]);
  }
  return keys;
}

/// The earliest and the latest selected time.
Range timesOf(const Selection& selection) {
  Range timesS = kEmptyRange;
  for (const KeyRef& key : selection) timesS.include(key.timeS);
  return timesS;
}

/// Snaps a time that is within rounding error of a frame to that frame, so that saved times stay short.
double snappedIfNear(double timeS, double fps) {
  const double frameS = std::round(timeS * fps) / fps;
  return std::abs(timeS - frameS) < kSameTimeS ? frameS : timeS;
}

/// Adds `keys`, shifted by `shiftS`, to the tracks of `base`.
/// With `moved`, the keys are also removed from their original times.
PlacedKeys placedInto(const Document& base, KeyClipboard keys, double shiftS, bool moved) {
  PlacedKeys placed;
  for (auto& entry : keys) {
    std::vector<double> vacatedS;
    for (Keyframe& key : entry.second) {
      if (moved) vacatedS.push_back(key.timeS);
      key.timeS = snappedIfNear(key.timeS + shiftS, base[common_keys::kFps]);
      placed.keys.insert(placed.keys.end(), {entry.first, key.timeS});
    }
    const Track track = withKeysMerged(withoutKeys(base.track(entry.first), vacatedS, 0), entry.second);
    validate(base.schema()[entry.first], track);
    placed.tracks.emplace(entry.first, track);
  }
  return placed;
}

void use(Editor& editor, PlacedKeys placed) {
  for (const auto& entry : placed.tracks) editor.edits.set(entry.first, entry.second);
  editor.tools.selection = std::move(placed.keys);
}

}  // namespace

void selectAllKeys(Editor& editor) {
  for (const Parameter* parameter : editor.document().trackParameters()) {
    for (const Keyframe& key : editor.document().track(parameter->key).keys())
      editor.tools.selection.insert({parameter->key, key.timeS});
  }
}

std::optional<RowRef> selectedRow(const Editor& editor) {
  const std::optional<RowRef>& row = editor.tools.row;
  const bool exists = row && editor.document().schema().find(row->parameter) != nullptr &&
                      row->index < editor.document().rowCount(row->parameter);
  return exists && editor.tools.selection.empty() ? row : std::nullopt;
}

void deleteRow(Editor& editor, const RowRef& row) {
  Table table = editor.document().table(row.parameter);
  const std::ptrdiff_t width = std::ssize(editor.document().schema()[row.parameter].columns());
  const auto first = table.begin() + static_cast<std::ptrdiff_t>(row.index) * width;
  table.erase(first, first + width);
  editor.edits.set(row.parameter, std::move(table));
  editor.tools.row.reset();
}

KeyClipboard copyKeys(const Editor& editor) {
  KeyClipboard keys = keysOf(editor.document(), editor.tools.selection);
  const double firstS = timesOf(editor.tools.selection).low;
  for (auto& entry : keys) {
    for (Keyframe& key : entry.second) key.timeS -= firstS;
  }
  return keys;
}

bool canPaste(const Editor& editor, const KeyClipboard& keys) {
  return !keys.empty() && std::ranges::all_of(keys, [&](const auto& entry) {
    const Parameter* found = editor.document().schema().find(entry.first);
    if (found == nullptr || found->kind != ParameterKind::Track) return false;
    return std::ranges::all_of(entry.second, [&](const Keyframe& key) {
      return (found->components > 1 || key.value.y == 0) && (found->components > 2 || key.value.z == 0);
    });
  });
}

PlacedKeys pastedInto(const Document& document, const KeyClipboard& keys, double timeS) {
  for (const auto& entry : keys) checkKeyTime(timeS + entry.second.back().timeS);
  return placedInto(document, keys, timeS, false);
}

void pasteKeys(Editor& editor, PlacedKeys placed) {
  extendTimelineTo(editor, timesOf(placed.keys).high);
  use(editor, std::move(placed));
}

void duplicateKeys(Editor& editor) {
  const double fps = editor.document()[common_keys::kFps];
  const Range timesS = timesOf(editor.tools.selection);
  const double spacingS = (timesS.high - timesS.low) /
                          static_cast<double>(std::max<std::size_t>(editor.tools.selection.size(), 2) - 1);
  const double gapFrames = std::max(1.0, std::round((spacingS > 0 ? spacingS : 0.5) * fps));
  pasteKeys(editor, pastedInto(editor.document(), copyKeys(editor), timesS.high + gapFrames / fps));
}

KeyMove::KeyMove(Editor& editor, KeyRef grabbed)
    : editor_(editor),
      grabbed_(std::move(grabbed)),
      before_(editor.document()),
      moving_(editor.tools.selection) {}

void KeyMove::to(double shiftS, const glm::dvec3& valueShift, bool snap) {
  const double fps = before_[common_keys::kFps];
  if (snap) shiftS = std::round((grabbed_.timeS + shiftS) * fps) / fps - grabbed_.timeS;
  // Stop at time 0: an earlier key could be neither seen nor selected again.
  shiftS = std::max(shiftS, std::min(0.0, -timesOf(moving_).low));

  KeyClipboard keys = keysOf(before_, moving_);
  const Range& allowed = before_.schema()[grabbed_.parameter].allowed;
  for (Keyframe& key : keys[grabbed_.parameter]) {
    for (int axis = 0; axis < 3; ++axis) {
      if (valueShift[axis] != 0)
        key.value[axis] = std::clamp(key.value[axis] + valueShift[axis], allowed.low, allowed.high);
    }
  }
  try {
    use(editor_, placedInto(before_, std::move(keys), shiftS, true));
  } catch (const InputError&) {
    return;
  }
}

void KeyMove::finish() {
  if (editor_.tools.selection != moving_) extendTimelineTo(editor_, timesOf(editor_.tools.selection).high);
}

}  // namespace ballrig
