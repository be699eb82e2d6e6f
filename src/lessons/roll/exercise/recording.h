#pragma once

#include "lessons/exercise.h"

namespace ballrig {

// Between a roll scene and the frames of a ball, for marking. Rigging describes each.

Document withTrialPath(const Document& document, std::optional<double> radiusM);
Document withRecording(const Document& document, const LevelMotion& motion);
LevelMotion leftMotionOf(const Document& document, const Progress& progress);

}  // namespace ballrig
