#pragma once

#include "editor/session/guided_class.h"
#include "exports/export.h"
#include "ui/shell/panel.h"

namespace ballrig {

// Each asks where to write the chosen class, which may be the built-in one.

void handOutAsPage(const ShellContext& context, GuidedClass& guide);
void handOutToPrint(const ShellContext& context, GuidedClass& guide, const RenderPicture& renderPicture);

}  // namespace ballrig
