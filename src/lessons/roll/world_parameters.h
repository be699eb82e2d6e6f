#pragma once

#include "document/parameter.h"

namespace ballrig {

/// The roll lesson's keys for the floor, the drivers and the walls.
std::vector<Parameter> worldParameters();

}  // namespace ballrig
