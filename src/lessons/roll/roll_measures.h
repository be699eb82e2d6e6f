#pragma once

#include "lessons/measure.h"

namespace ballrig {

std::vector<Measure> rollMeasures();

}  // namespace ballrig
