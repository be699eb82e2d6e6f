#pragma once

#include <array>

#include "document/scene_key.h"
#include "motion/surfaces/height_field.h"

/// The roll lesson's scene keys. Their defaults, units and ranges are in roll_lesson.cpp and
/// world_parameters.cpp.
namespace ballrig::roll_keys {

constexpr TrackKey kPosition{"position"};
constexpr TrackKey kRadius{"radius"};
constexpr TrackKey kShape{"shape"};
constexpr FileKey kTexture{"texture"};
constexpr ChoiceKey kStepping{"stepping"};
constexpr TrackKey kComparePosition{"compare_position"};
constexpr ChoiceKey kLeftMethod{"left_method"};
constexpr ScriptKey kScript{"script"};
constexpr TrackKey kLeftRotation{"left_rotation"};
constexpr SwitchKey kExercise{"exercise"};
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
