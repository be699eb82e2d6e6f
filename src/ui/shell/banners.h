#pragma once

#include "editor/jobs/autosave.h"
#include "ui/shell/panel.h"

// Cards at the top of the stage. They block nothing, so a class can go on with one unanswered.
// Each takes its place from the top of `room`.

namespace ballrig {

/// The newest work that a crash has left, to recover or to discard.
void drawRecoveryOffer(const Panel& panel, Autosave& autosave, Rect& room);

/// How an imported file was read, and a size that suits it.
void drawImportReport(const Panel& panel, Rect& room);

}  // namespace ballrig
