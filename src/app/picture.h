#pragma once

#include "lessons/take.h"

namespace ballrig {

/// The stage at one time, with its titles and labels, as the window would show it. Needs a current OpenGL
/// context.
Image renderPicture(const Take& take, View view, double timeS, const glm::ivec2& sizePx,
                    const Language& language);

}  // namespace ballrig
