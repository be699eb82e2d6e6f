#pragma once

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// A student's MAXScript, run at each whole frame, with slerp between frames. Throws InputError, with the
/// script's line, and Cancelled.
std::unique_ptr<const RotationSource> scriptSource(const std::string& text, const Document& document,
                                                   const MovingBall& ball, const Progress& progress);

}  // namespace ballrig
