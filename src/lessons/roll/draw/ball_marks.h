#pragma once

#include "lessons/roll/model/contact_sample.h"
#include "scene/floor_map.h"
#include "scene/floor_marks.h"

namespace ballrig {

// What a ball leaves on the floor along its samples. The oldest marks fade out.

/// Dark in proportion to the slip, and streaked along the slide. Empty for a ball that has only rolled.
FloorMarks skidMarks(const ContactSamples& samples, Side side, const FloorMap& floor);

/// The ball's own texture, as if it were inked.
FloorMarks printMarks(const ContactSamples& samples, Side side, const FloorMap& floor,
                      std::shared_ptr<const Image> texture);

}  // namespace ballrig
