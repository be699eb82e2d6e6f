#include "editor/session/pending_edit.h"

#include <algorithm>

#include "base/limits.h"

namespace ballrig {

bool PendingEdit::fits(const Document& document) const {
  return std::ranges::all_of(
      changes, [&](const auto& change) { return document.value(change.first) == change.second.replaced; });
}

Document PendingEdit::over(Document document) const {
  const double longestS = std::min(limits::kDurationS, (limits::kFrames - 2) / document[common_keys::kFps]);
  document = document.with(common_keys::kDuration,
                           std::max(document[common_keys::kDuration], std::min(leastDurationS, longestS)));
  for (const auto& change : changes) document = document.with(change.first, change.second.value);
  return document;
}

}  // namespace ballrig
