#pragma once

#include "motion/rigs/ball_path.h"
#include "motion/rigs/rig.h"
#include "motion/step_budget.h"

namespace ballrig {

enum class FloorKind {
  Flat,    ///< The ball keeps to a plane, whether or not the file has a mesh for it.
  Uneven,  ///< It touches meshes, on slopes or between bounces.
  Assumed  ///< Nothing explains its changes of height, so the floor is taken as level.
};

struct FloorReading {
  FloorKind kind;
  LevelMotion motion;
};

/// The motion of the node `ball`, relative to what it rests on. `samples` are in the world. Of floors that
/// are equally likely, this takes the one on which the ball slips least.
FloorReading findFloor(const Rig& rig, std::size_t ball, std::span<const BallSample> samples,
                       StepBudget& budget);

}  // namespace ballrig
