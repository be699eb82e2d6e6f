#include "lessons/roll/draw/roll_canvas.h"
#include "lessons/roll/model/roll_take.h"
#include "lessons/roll/roll_lesson.h"
#include "scene/rings.h"

namespace ballrig {

std::vector<Sphere> extentOf(const RollTake& take, const View& view, bool inWorld) {
  constexpr int kSamples = 256;
  const RollFloor& floor = take.floor();
  const SurfacePath& path = take.route().surfacePath();
  const double endS = take.timing().endS();
  const double radii = view.shows(kRingsOverlay) || view.shows(kAxesOverlay) ? 1.05 * kOuterRingRadii : 1.15;
  std::vector<Sphere> spheres;
  const auto add = [&](const Sphere& sphere, double timeS) {
    spheres.push_back({inWorld ? floor.poseAt(timeS).toWorld(sphere.centre) : sphere.centre, sphere.radiusM});
  };
  const auto addBall = [&](const glm::dvec3& position, double timeS, double room) {
    const glm::dvec3 semiAxesM = path.semiAxesM(timeS);
    const double radiusM = std::max({semiAxesM.x, semiAxesM.y, semiAxesM.z});
    add({position + (floor.heightM(position) + radiusM) * kUp, room * radiusM}, timeS);
  };
  const auto addTrack = [&](const Track& track) {
    for (int i = 0; i <= kSamples; ++i)
      addBall(track.valueAt(endS * i / kSamples), endS * i / kSamples, radii);
  };
  const auto addRoute = [&](const RolledRoute& route) {
    addTrack(route.path().positionM);
    if (route.driver() && !std::holds_alternative<Coasting>(route.driver()->law))
      addTrack(route.driver()->targetM);
    for (const glm::dvec3& point : route.floorPath().points())
      add({point + floor.heightM(point) * kUp, 0}, 0);
  };

  addRoute(take.route());
  // Even a stationary ball needs room to be dragged.
  addBall(take.route().start(), 0, 1.6 * radii);
  if (const auto& second = take.secondRoute()) addRoute(*second);
  for (const RolledRoute& comparison : take.comparisonSprings()) addRoute(comparison);
  for (const Sphere& ghost : ghostBounds(take, view)) add({ghost.centre, radii * ghost.radiusM}, 0);

  // Distant wall ends are left out, since framing them would make the ball too small.
  const Bounds moves = boundsOf(spheres);
  for (const Wall& wall : floor.walls()) {
    for (const glm::dvec2& end : {wall.fromM, wall.toM}) {
      add({{end, floor.heightM(end) + floor.wallHeightM()}, floor.wallHeightM() / 2}, 0);
      if (glm::distance(spheres.back().centre, (moves.low + moves.high) / 2.0) >
          1.5 * glm::distance(moves.low, moves.high))
        spheres.pop_back();
    }
  }
  return spheres;
}

}  // namespace ballrig
