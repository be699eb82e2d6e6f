#pragma once

#include "editor/jobs/autosave.h"
#include "ui/shell/panel.h"

// Banners at the top of the viewport. They are not modal, so a class can go on with one unanswered.
// Each is placed at the top of `room`, and moves that edge down by its height.

namespace ballrig {

/// Offers to recover or discard the newest autosave left by a crash.
void drawRecoveryBanner(Widgets& widgets, AutosaveSlots& slots, Rect& room,
                        const std::function<void()>& recover);

/// Reports how an imported file was read, and offers a size that suits it.
void drawImportReport(const Panel& panel, Rect& room);

/// Opens one of Autosave::orphans(), once the open scene's changes are saved or discarded.
void recoverOrphan(const Panel& panel, Autosave& autosave, std::size_t index);

}  // namespace ballrig
