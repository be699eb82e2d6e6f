#include "editor/session/document_editor.h"

#include <algorithm>

namespace ballrig {

void DocumentEditor::set(std::string_view key, Value value) {
  if (value == document().value(key)) return;
  // Make an automatic duration explicit first, so that editing keys never shortens the timeline.
  const auto onChange = document().schema()[key].onChange;
  const Document adjusted = onChange != nullptr ? onChange(document(), value) : document();
  const Document next =
      adjusted.with(common_keys::kDuration, document()[common_keys::kDuration]).with(key, std::move(value));
  static_cast<void>(next.timing());
  history.change(next);
}

void DocumentEditor::propose(const std::string& key, Value value, double leastDurationS) {
  validate(document().schema()[key], value);
  pending_.changes.insert_or_assign(key, PendingEdit::Change{document().value(key), std::move(value)});
  pending_.leastDurationS = std::max(pending_.leastDurationS, leastDurationS);
}

const Track& DocumentEditor::shownTrack(std::string_view key) const {
  const auto change = pending_.changes.find(key);
  return change != pending_.changes.end() && pending_.fits(document()) ? std::get<Track>(change->second.value)
                                                                       : document().track(key);
}

void DocumentEditor::keepPending() {
  if (hasPending()) history.change(staged());
  discardPending();
}

void DocumentEditor::keepPendingOf(std::string_view key) {
  if (!pending_.changes.contains(key)) return;
  keepPending();
  history.endGesture();
}

void DocumentEditor::discardPendingIfStale() {
  if (!pending_.fits(document())) discardPending();
}

}  // namespace ballrig
