#include "scene/rotation_map.h"

#include "base/strings.h"
#include "roll/rotation.h"
#include "scene/figures.h"

namespace ballrig {

glm::dvec3 mapPointOf(const glm::dquat& rotation) {
  return glm::dvec3(rotation.x, rotation.y, rotation.z) / (rotation.w < 0 ? rotation.w - 1 : rotation.w + 1);
}

glm::dquat rotationAtMapPoint(const glm::dvec3& point) {
  const double square = glm::dot(point, point);
  return {(1 - square) / (1 + square), 2.0 * point / (1 + square)};
}

void addMapFrame(Scene& scene, const Sphere& map, const Camera& camera) {
  addSilhouette(scene, map, camera.eye(), faded(palette::kPath, 0.7F));
  scene.lines.push_back({circle(map.centre, map.radiusM * unitAxis(0), map.radiusM * unitAxis(1)),
                         faded(palette::kPath, 0.3F), 1.2});
  for (int axis = 0; axis < 3; ++axis)
    scene.lines.push_back(
        {{map.centre - map.radiusM * unitAxis(axis), map.centre + map.radiusM * unitAxis(axis)},
         faded(palette::axis(axis), 0.7F),
         1.5});
}

void addMapPath(Scene& scene, const Sphere& map, std::span<const glm::dquat> path, const Line& look) {
  for (std::size_t i = 0; i < path.size(); ++i) {
    const glm::dvec3 point = mapPointOf(path[i]);
    if (i == 0 || glm::distance(point, mapPointOf(path[i - 1])) > 1) scene.lines.push_back(look);
    scene.lines.back().points.push_back(map.centre + map.radiusM * point);
  }
}

void addEulerGrid(Scene& scene, const Sphere& map, EulerOrder order, double middleRad) {
  constexpr int kLines = 8;
  constexpr int kPoints = 24;
  for (const int moving : {order.inner, order.outer}) {
    for (int line = 0; line < kLines; ++line) {
      glm::dvec3 anglesRad(2 * kPi * (line + 0.5) / kLines);
      anglesRad[order.middle] = middleRad;
      const auto at = [&](double angleRad) {
        anglesRad[moving] = angleRad;
        return fromEuler(order, anglesRad);
      };
      // As one angle varies, w is a sinusoid. Centre the line on its peak, since the map shows only w ≥ 0.
      const double crestRad = 2 * std::atan2(at(kPi).w, at(0).w);
      std::vector<glm::dquat> path;
      for (int i = 0; i <= kPoints; ++i) path.push_back(at(crestRad + 0.999 * kPi * (2.0 * i / kPoints - 1)));
      addMapPath(scene, map, path, {{}, faded(palette::axis(moving), 0.55F), 1.4});
    }
  }
}

Inset rotationMapInset(std::span<const glm::dquat> path, const Colour& colour, const Camera& camera) {
  const Sphere map{{0, 0, 2}, 1};
  const double apartDeg = glm::degrees(angleBetweenRad(path.front(), path.back()));
  Inset inset{
      camera.closeTo(map, 0.92), {{"overlay.rotation_map"}, {"map.apart", {fixed(apartDeg, 0)}}}, 0.36};
  addMapFrame(inset.scene, map, inset.camera);
  addMapPath(inset.scene, map, path, {{}, colour, 3, LineStyle::OnTop});
  inset.scene.lines.push_back(dotOnTop(map.centre + mapPointOf(path.front()), palette::kText, 9));
  inset.scene.lines.push_back(dotOnTop(map.centre + mapPointOf(path.back()), colour, 12));
  return inset;
}

}  // namespace ballrig
