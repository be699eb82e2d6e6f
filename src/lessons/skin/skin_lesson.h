#pragma once

#include "document/scene_key.h"
#include "lessons/lesson.h"
#include "lessons/skin/skinned_limb.h"

namespace ballrig {

/// One mesh on a skeleton, blended linearly and with dual quaternions.
const Lesson& skinLesson();

enum class WeightTool { Pose, Paint, Pick };

WeightTool toolOf(const View& view);
/// The bone whose weights the tools edit.
std::size_t chosenBone(const SkinnedLimb& limb, const View& view);

std::vector<ToolControl> weightSettings();
std::vector<LessonAction> weightActions();

/// The brush of the view's tool, over the mesh as it is posed.
Handle weightBrush(const Document& document, const View& view, std::vector<glm::dvec3> positionsM);

}  // namespace ballrig

/// The skin lesson's scene keys. Their defaults, units and ranges are in skin_lesson.cpp.
namespace ballrig::skin_keys {

constexpr ChoiceKey kRig{"rig"};
constexpr ChoiceKey kLeftBinding{"left_binding"};
constexpr NumberKey kBlend{"blend"};
constexpr TrackKey kTwist{"twist"};
constexpr TrackKey kBend{"bend"};
constexpr TrackKey kShoulder{"shoulder"};
constexpr TrackKey kWrist{"wrist"};
constexpr RowsKey kTubeWeights{"tube_weights"};
constexpr RowsKey kArmWeights{"arm_weights"};

}  // namespace ballrig::skin_keys
