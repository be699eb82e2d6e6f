#pragma once

#include "lessons/mocap/mocap_take.h"

namespace ballrig {

constexpr Overlay kJointRingsOverlay{"joint_rings", true, 'G'};
constexpr Overlay kCapturedOverlay{"captured", false};
constexpr Overlay kStraysOverlay{"strays", true};
constexpr Overlay kTurnRingOverlay{"turn_ring", true};

/// From the middle channel to where the other two turn about one axis.
double lockDegOf(const ClipPlayer& player, const Joint& joint, const ClipPlayer::Interval& interval);

/// `player` is the take's, or that as a drag has changed it.
std::shared_ptr<const Snapshot> mocapSnapshot(std::shared_ptr<const MocapTake> take, ClipPlayer player,
                                              double timeS);

}  // namespace ballrig
