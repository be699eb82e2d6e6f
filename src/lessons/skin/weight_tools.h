#pragma once

#include "lessons/lesson.h"
#include "lessons/skin/limb_rig.h"

namespace ballrig {

enum class WeightTool { Pose, Paint, Pick };

WeightTool toolOf(const View& view);
/// The bone whose weights the tools edit.
std::size_t chosenBone(const LimbRig& rig, const View& view);

std::vector<ToolControl> weightSettings();
std::vector<LessonAction> weightActions();

/// The brush of the view's tool, over the mesh as it is posed.
Handle weightBrush(const Document& document, const View& view, std::vector<glm::dvec3> placesM);

}  // namespace ballrig
