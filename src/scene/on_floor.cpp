#include "scene/on_floor.h"

#include <algorithm>

namespace ballrig {

namespace {

std::vector<glm::dvec3> inPieces(const std::vector<glm::dvec3>& points, double pieceM) {
  constexpr double kMostPoints = 600;
  std::vector<glm::dvec3> pieces{points.front()};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const double count = std::ceil(std::clamp(glm::distance(points[i - 1], points[i]) / pieceM, 1.0,
                                              1 + kMostPoints / static_cast<double>(points.size())));
    for (int j = 1; j <= count; ++j) pieces.push_back(glm::mix(points[i - 1], points[i], j / count));
  }
  return pieces;
}

}  // namespace

Camera cameraOnFloor(const Camera& camera, const FloorMap& floor) {
  if (floor.worldFromFloor == glm::dmat4(1)) return camera;
  const glm::dvec3 forward = camera.worldFromView()[2] * glm::dmat3(floor.worldFromFloor);
  return {floor.toFloor(camera.target), std::atan2(-forward.x, forward.y),
          std::atan2(-forward.z, std::hypot(forward.x, forward.y)), camera.distanceM};
}

void drape(Scene flat, Scene& scene, double pieceM) {
  const auto raise = [&](glm::dvec3& point) { point.z += scene.floor.heightAt(point); };
  for (Line& line : flat.lines) {
    if (scene.floor.heightM && line.style != LineStyle::Ticks && !line.points.empty())
      line.points = inPieces(line.points, pieceM);
    std::ranges::for_each(line.points, raise);
    scene.lines.push_back(std::move(line));
  }
  for (Label& label : flat.labels) {
    raise(label.position);
    raise(label.owner);
    scene.labels.push_back(std::move(label));
  }
  // Slope handles go first, so that they can be picked through the ball.
  std::ptrdiff_t slopes = 0;
  for (Handle& handle : flat.handles) {
    handle.value = handle.value.value_or(handle.bounds.centre);
    raise(handle.bounds.centre);
    std::vector<glm::dvec3>& body = handle.body.points;
    if (scene.floor.heightM && !body.empty()) body = inPieces(body, pieceM);
    std::ranges::for_each(body, raise);
    std::get<PlaneConstraint>(handle.constraint).floor = scene.floor;
    const auto insertAt = handle.slope ? scene.handles.begin() + slopes++ : scene.handles.end();
    scene.handles.insert(insertAt, std::move(handle));
  }
  std::ranges::move(flat.notes, std::back_inserter(scene.notes));
  std::ranges::move(flat.paths, std::back_inserter(scene.paths));
}

void moveWithFloor(Scene& scene) {
  if (scene.floor.worldFromFloor == glm::dmat4(1)) return;
  const auto move = [&](glm::dvec3& point) { point = scene.floor.toWorld(point); };
  for (Line& line : scene.lines) std::ranges::for_each(line.points, move);
  for (Label& label : scene.labels) {
    move(label.position);
    move(label.owner);
  }
  for (Handle& handle : scene.handles) {
    move(handle.bounds.centre);
    std::ranges::for_each(handle.body.points, move);
  }
  move(scene.ground.point);
  scene.ground.normal = glm::dmat3(scene.floor.worldFromFloor) * scene.ground.normal;
}

}  // namespace ballrig
