#pragma once

#include "document/parameter.h"
#include "motion/drivers/obstacles.h"

namespace ballrig {

/// The roll lesson's keys for the floor, the drivers and the walls.
std::vector<Parameter> worldParameters();

/// Between walls and the rows of the scene key `walls`.
Walls wallsOf(const Table& table);
Table tableOf(const Walls& walls);

}  // namespace ballrig
