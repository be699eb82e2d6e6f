#pragma once

#include <string>
#include <string_view>

#include "document/document.h"
#include "document/history.h"
#include "editor/session/pending_edit.h"

namespace ballrig {

/// Edits the Document. Holds the undo history, and a PendingEdit that is previewed over the Document until
/// the user keeps it.
class DocumentEditor {
 public:
  explicit DocumentEditor(const Document& opened) : history(opened) {}

  History<Document> history;

  [[nodiscard]] const Document& document() const { return history.present(); }
  /// Sets a value as part of the open gesture. Throws InputError, and changes nothing, if it is not valid.
  void set(std::string_view key, Value value);

  /// Adds a value to the pending edit. Throws InputError if it is not valid.
  void propose(const std::string& key, Value value, double leastDurationS = 0);
  [[nodiscard]] bool hasPending() const { return !pending_.changes.empty(); }
  [[nodiscard]] const PendingEdit& pending() const { return pending_; }
  void setPending(PendingEdit pending) { pending_ = std::move(pending); }
  /// Puts the pending edit into the Document, as part of the open gesture.
  void keepPending();
  /// Keeps the pending edit if it changes `key`, so that an edit of that key builds on what is shown.
  void keepPendingOf(std::string_view key);
  void discardPending() { pending_ = {}; }
  /// Discards the pending edit if a value that it replaces has changed since.
  void discardPendingIfStale();

  /// The Document with the pending edit applied, which is what is baked.
  [[nodiscard]] Document staged() const {
    return hasPending() && pending_.fits(document()) ? pending_.over(document()) : document();
  }
  /// The track `key`, with the pending edit applied.
  [[nodiscard]] const Track& shownTrack(std::string_view key) const;

 private:
  PendingEdit pending_;
};

}  // namespace ballrig
