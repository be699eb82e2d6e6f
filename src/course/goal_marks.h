#pragma once

#include "course/goal.h"
#include "exports/export.h"

namespace ballrig {

/// The centre of the ball, in the world, when it is at a place that is measured from home.
glm::dvec3 ballCentreAt(const Scene& scene, const BallFromHome& ball, const glm::dvec3& placeRadii);

/// The ball at every place that the goal may take it to, for framing the camera.
std::vector<Sphere> goalExtent(const Scene& scene, const Goal& goal, const BallFromHome& ball);

/// Adds the targets of a Roll that are still `ahead`; or for a Pose the puzzle's board, its wanted pose, and
/// the hint that is `ahead`.
void addGoalMarks(Scene& scene, const Goal& goal, const BallFromHome& ball, const Route& ahead,
                  const Camera& camera);

/// The same before any learner has started. It adds nothing unless the goal is about rolling a ball.
void addGoalMarks(Scene& scene, const Goal& goal, const Take& take, const Snapshot& snapshot,
                  const Camera& camera);

/// Draws a step's pictures with those marks, and a camera that shows them. The arguments must outlive it.
RenderPicture showingGoal(const RenderPicture& renderPicture, const ClassStep& step, const Take& take);

}  // namespace ballrig
