#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "scene/figures.h"

namespace ballrig {

namespace {

constexpr double kLeastTurnRad = 0.05;

glm::dquat rotationOfAxes(const glm::dmat3& axes) {
  return glm::quat_cast(
      glm::dmat3(glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2])));
}

void addTurnBetweenBalls(const Scene& other, Scene& scene, const Camera& camera, float opacity) {
  const Node* from = heroOf(other);
  const Node* to = heroOf(scene);
  if (from == nullptr || to == nullptr) return;
  const glm::dmat4 worldFromBall = scene.worldFromNode(*to);
  const AxisAngle turn =
      toAxisAngle(rotationOfAxes(worldFromBall) * glm::conjugate(rotationOfAxes(other.worldFromNode(*from))));
  if (turn.angleRad > kLeastTurnRad)
    addAxisAngle(scene, boundsOfBall(worldFromBall), turn, camera.eye(),
                 faded(palette::kTarget, std::min(1.0F, 2 * opacity)));
}

}  // namespace

void addGhostOf(const Scene& other, Scene& scene, const Camera& camera, float opacity) {
  addTurnBetweenBalls(other, scene, camera, opacity);
  for (const Node& node : other.nodes) {
    const glm::dmat4 worldFromNode = other.worldFromNode(node);
    if (&node == heroOf(other)) {
      // A little larger, so that it shows round a ball on the same spot.
      scene.nodes.push_back({"Ghost",
                             {},
                             glm::scale(worldFromNode, glm::dvec3(1.05)),
                             BallShape{std::get<BallShape>(node.shape).texture, 0.8F * opacity}});
    } else if (const auto* picture = std::get_if<PictureShape>(&node.shape); picture != nullptr) {
      scene.nodes.push_back(
          {"Ghost", {}, worldFromNode, PictureShape{picture->image, 0.7F * picture->opacity * opacity}});
    } else if (const auto* solid = std::get_if<MeshShape>(&node.shape);
               solid != nullptr && solid->mesh && !solid->fixture) {
      for (const auto& ends :
           solid->mesh->outlineFrom(glm::inverse(worldFromNode) * glm::dvec4(camera.eye(), 1)))
        scene.lines.push_back(
            {{worldFromNode * glm::dvec4(ends[0], 1), worldFromNode * glm::dvec4(ends[1], 1)},
             faded(palette::kTarget, 0.9F * opacity),
             2.5,
             LineStyle::OnTop});
    }
  }
}

}  // namespace ballrig
