#pragma once

#include <optional>
#include <string>

#include "editor/work/autosave.h"
#include "ui/shell/panel.h"

namespace ballrig {

/// Keeps the autosave up to date, and brings back what an earlier run left in it: the work, and where the
/// user was.
class Recovery {
 public:
  Recovery(const ShellContext& context, const Path& stateFolder);

  /// Call at the end of each frame. `moved` is whether the view or the playhead may be somewhere worth
  /// keeping.
  void update(bool moved, double clockS);
  [[nodiscard]] std::optional<double> nextUpdateInS(double clockS) const {
    return autosave_.nextUpdateInS(clockS);
  }
  /// Blocks until all is written. Throws Error.
  void flush();
  void forget() { autosave_.forget(); }

  /// Opens all that the slot of this name holds, without asking. Returns false if there is none.
  bool resume(const std::string& slot);
  /// Offers the newest unsaved work on a card at the top of `room`. It is not modal, so a class can go on.
  void drawOffer(Widgets& widgets, Rect& room);

 private:
  [[nodiscard]] std::string bookmark() const;
  void goTo(const std::string& bookmark, bool withScene) const;
  void recover();

  ShellContext context_;
  Autosave autosave_;
  bool bookmarkDue_ = false;
};

}  // namespace ballrig
