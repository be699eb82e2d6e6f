#pragma once

#include <array>

#include "document/scene_key.h"
#include "lessons/lesson.h"

namespace ballrig {

/// A mesh that is blended towards its targets.
const Lesson& morphLesson();

}  // namespace ballrig

/// The morph lesson's scene keys. Their defaults, units and ranges are in morph_lesson.cpp.
namespace ballrig::morph_keys {

constexpr FileKey kBase{"base"};
inline constexpr std::array kTargets{FileKey{"target_1"}, FileKey{"target_2"}, FileKey{"target_3"},
                                     FileKey{"target_4"}};
inline constexpr std::array kWeights{TrackKey{"weight_1"}, TrackKey{"weight_2"}, TrackKey{"weight_3"},
                                     TrackKey{"weight_4"}};

}  // namespace ballrig::morph_keys
