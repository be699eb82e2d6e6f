#pragma once

#include <array>

#include "document/parameter.h"
#include "document/scene_key.h"
#include "lessons/lesson.h"
#include "motion/drivers/obstacles.h"
#include "motion/surfaces/height_field.h"
#include "scene/view.h"

namespace ballrig {

/// A ball on a floor: an expression for each Euler angle on the left, accumulated quaternions on the right.
const Lesson& rollLesson();

/// Whether the left ball is set to follow a script but has none, and so turns by Ball Rig's own rule.
bool usesBuiltInRule(const Document& document);

/// The roll lesson's keys for the floor, the drivers and the walls.
std::vector<Parameter> worldParameters();

/// Between walls and the rows of the scene key `walls`.
Walls wallsOf(const Table& table);
Table tableOf(const Walls& walls);

std::vector<Measure> rollMeasures();
/// These set `start_rotation` from the pose that is wanted at the playhead.
std::vector<LessonAction> poseActions();
DerivedRow poseRow();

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

/// The roll lesson's scene keys. Their defaults, units and ranges are in roll_lesson.cpp and
/// world_parameters.cpp.
namespace ballrig::roll_keys {

constexpr TrackKey kPosition{"position"};
constexpr TrackKey kRadius{"radius"};
constexpr PointKey kStartRotation{"start_rotation"};
constexpr TrackKey kShape{"shape"};
constexpr FileKey kTexture{"texture"};
constexpr ChoiceKey kStepping{"stepping"};
constexpr TrackKey kComparePosition{"compare_position"};
constexpr ChoiceKey kLeftMethod{"left_method"};
constexpr ScriptKey kScript{"script"};
constexpr ScriptKey kOtherScript{"other_script"};
constexpr SwitchKey kScriptJump{"script_jump"};
constexpr TrackKey kLeftRotation{"left_rotation"};
constexpr SwitchKey kExercise{"exercise"};
constexpr SwitchKey kWithholdAnswer{"withhold_answer"};
constexpr ExpressionKey kSurface{HeightField::kSceneKey};
constexpr TrackKey kPlanePosition{"plane_position"};
constexpr TrackKey kPlaneRotation{"plane_rotation"};
constexpr ChoiceKey kDriver{"driver"};
constexpr PointKey kStart{"start"};
constexpr PointKey kVelocity{"velocity"};
constexpr NumberKey kMass{"mass"};
constexpr NumberKey kStiffness{"stiffness"};
constexpr NumberKey kDamping{"damping"};
constexpr SwitchKey kCompareDamping{"compare_damping"};
constexpr NumberKey kSpeed{"speed"};
constexpr NumberKey kInertia{"inertia"};
constexpr NumberKey kGravity{"gravity"};
constexpr NumberKey kDrag{"drag"};
constexpr RowsKey kWalls{"walls"};
inline constexpr std::array kExpressions{ExpressionKey{"expression_x"}, ExpressionKey{"expression_y"},
                                         ExpressionKey{"expression_z"}};

}  // namespace ballrig::roll_keys
