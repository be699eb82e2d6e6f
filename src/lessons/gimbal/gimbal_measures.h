#pragma once

#include "lessons/measure.h"

namespace ballrig {

std::vector<Measure> gimbalMeasures();

}  // namespace ballrig
