#pragma once

#include "scene/view.h"

namespace ballrig {

constexpr Overlay kRingsOverlay{"rings", true, 'G'};
constexpr Overlay kPathOverlay{"path", true};
constexpr Overlay kTicksOverlay{"ticks", true};
constexpr Overlay kSlipOverlay{"slip", true};
constexpr Overlay kAxesOverlay{"axes"};
constexpr Overlay kTraceOverlay{"trace"};
constexpr Overlay kGhostOverlay{"ghost"};
constexpr Overlay kOdometerOverlay{"odometer"};

constexpr Overlay kSkidOverlay{.id = "skid", .shownByDefault = true, .group = "contact"};
constexpr Overlay kPrintOverlay{.id = "print", .group = "contact"};
constexpr Overlay kContactOverlay{.id = "contact", .shortcut = 'U', .group = "contact"};
constexpr Overlay kVerdictOverlay{.id = "verdict", .shownByDefault = true, .group = "contact"};

constexpr Overlay kLockLinesOverlay{.id = "lock_lines", .group = "why"};
constexpr Overlay kSlipMapOverlay{.id = "slip_map", .group = "why"};
constexpr Overlay kFirstPoseOverlay{.id = "first_pose", .group = "why"};
constexpr Overlay kLeftoverOverlay{.id = "leftover", .group = "why"};
constexpr Overlay kOtherOrderOverlay{.id = "other_order", .group = "why"};
constexpr Overlay kVectorsOverlay{.id = "vectors", .group = "why"};
constexpr Overlay kAsideOverlay{.id = "aside", .group = "why"};
constexpr Overlay kHeadingOverlay{.id = "heading", .group = "why", .hasAngle = true, .defaultAngleDeg = 90};

constexpr Overlay kGizmoOverlay{.id = "gizmo", .shortcut = 'W', .group = "floor"};
constexpr Overlay kForcesOverlay{.id = "forces", .shownByDefault = true, .group = "spring"};
constexpr Overlay kShortcutOverlay{.id = "shortcut", .group = "spring"};
constexpr Overlay kBlendOverlay{.id = "blend", .group = "follower"};
constexpr Overlay kBounceOverlay{.id = "bounce", .group = "walls"};
constexpr Overlay kMaxOverlay{.id = "max", .group = "script"};

}  // namespace ballrig
