#pragma once

#include "lessons/mocap/mocap_take.h"

namespace ballrig {

constexpr Overlay kJointRingsOverlay{"joint_rings", true, 'G'};
constexpr Overlay kCapturedOverlay{"captured", false};
constexpr Overlay kStraysOverlay{"strays", true};
constexpr Overlay kTurnRingOverlay{"turn_ring", true};

/// How far the joint's middle Euler angle is from gimbal lock.
double lockDegOf(const ClipPlayer& player, const Joint& joint, const ClipPlayer::Interval& interval);

/// `player` is the take's player, or a copy changed by a drag.
std::shared_ptr<const Snapshot> mocapSnapshot(std::shared_ptr<const MocapTake> take, ClipPlayer player,
                                              double timeS);

}  // namespace ballrig
