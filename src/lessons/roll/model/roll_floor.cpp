#include "lessons/roll/model/roll_floor.h"

#include <algorithm>

#include "lessons/roll/roll_lesson.h"
#include "math/peak.h"
#include "math/placement.h"

namespace ballrig {

namespace {

/// In ball radii. A wall of this size just touches a ball whose centre is one radius from its centre line.
constexpr double kWallHeight = 0.6;
constexpr double kWallHalfWidth = 0.083;
constexpr Rgba kWallSide = rgba(0xB9A078);
constexpr Rgba kWallTop = rgba(0xE3CFA8);

void addWall(std::vector<Triangle>& triangles, const Wall& wall, const RollFloor& floor, double radiusM,
             int pieces) {
  const glm::dvec2 along =
      kWallHalfWidth * radiusM *
      (wall.toM == wall.fromM ? glm::dvec2(1, 0) : glm::normalize(wall.toM - wall.fromM));
  // The corners of a cross-section, anticlockwise as seen from beyond the `to` end.
  const auto cutAt = [&](int piece) {
    const glm::dvec2 middle =
        glm::mix(wall.fromM - along, wall.toM + along, static_cast<double>(piece) / pieces);
    const glm::dvec3 foot(middle, floor.heightM(middle));
    const glm::dvec3 left(turnedLeft(along), 0);
    const glm::dvec3 up = floor.wallHeightM() * kUp;
    return std::array{foot + left, foot + left + up, foot - left + up, foot - left};
  };
  for (int piece = 0; piece < pieces; ++piece) {
    const auto near = cutAt(piece);
    const auto far = cutAt(piece + 1);
    for (std::size_t i = 0; i < 4; ++i)
      addQuad(triangles, {near[i], near[(i + 1) % 4], far[(i + 1) % 4], far[i]},
              i == 1 ? kWallTop : kWallSide);
  }
  const auto first = cutAt(0);
  addQuad(triangles, {first[3], first[2], first[1], first[0]}, kWallSide);
  addQuad(triangles, cutAt(pieces), kWallSide);
}

}  // namespace

glm::dquat FloorPose::rotation() const {
  return fromEuler({}, glm::radians(anglesDeg));
}

glm::dmat4 FloorPose::worldFromFloor() const {
  return placedAt(glm::mat3_cast(rotation()), positionM);
}

RollFloor::RollFloor(const Document& document)
    : positionM_(document[roll_keys::kPlanePosition]),
      anglesDeg_(document[roll_keys::kPlaneRotation]),
      field_(document[roll_keys::kSurface]),
      flat_(field_.isLevel() && heightM({0, 0}) == 0),
      walls_(document[roll_keys::kDriver] == "keys" ? Walls() : wallsOf(document[roll_keys::kWalls])),
      wallHeightM_(kWallHeight * document[roll_keys::kRadius].valueAt(0).x) {
  const double radiusM = wallHeightM_ / kWallHeight;
  std::vector<Triangle> triangles;
  for (const Wall& wall : walls_) {
    const double most = field_.isLevel() ? 1 : 1 + 200 / static_cast<double>(walls_.size());
    addWall(triangles, wall, *this, radiusM,
            static_cast<int>(std::clamp(2 * glm::distance(wall.fromM, wall.toM) / radiusM, 1.0, most)));
  }
  if (!walls_.empty()) wallMesh_ = std::make_shared<const Mesh>(triangles);
}

FloorMap RollFloor::mapAt(const FloorPose& pose, double radiusM) const {
  if (flat_) return {pose.worldFromFloor()};
  return {pose.worldFromFloor(), [field = field_, radiusM](const glm::dvec2& positionM) {
            double highestM = field.heightIfDefined(positionM).value_or(0);
            for (int i = 0; i < 16 && radiusM > 0; ++i) {
              const double out = i % 2 == 0 ? 0.35 : 0.7;
              const auto heightM = field.heightIfDefined(
                  positionM + radiusM * out * glm::dvec2(std::cos(kPi * i / 8), std::sin(kPi * i / 8)));
              if (heightM) highestM = std::max(highestM, *heightM - radiusM * (1 - std::sqrt(1 - out * out)));
            }
            return highestM;
          }};
}

FloorShape RollFloor::shapeOver(const glm::dvec3& centreAndReachM,
                                const Memo<glm::dvec3, Terrain>& memo) const {
  if (flat_) return {};
  return {memo(centreAndReachM, [&] {
    return Terrain([&](const glm::dvec2& positionM) { return field_.heightIfDefined(positionM); },
                   centreAndReachM, centreAndReachM.z);
  })};
}

FloorShape RollFloor::shapeSeenBy(const Camera& camera) const {
  // Snapped to whole cells, so that a moving camera seldom needs a new Terrain, and the hills do not shimmer
  // when it is rebuilt.
  const double reachM = std::exp2(std::ceil(4 * std::log2(1.05 * kFloorFade * camera.distanceM)) / 4);
  const double stepM = reachM / 12;
  return shapeOver({glm::round(glm::dvec2(camera.target) / stepM) * stepM, reachM}, seen_);
}

FloorShape RollFloor::shapeUnder(std::span<const Sphere> extent) const {
  const Bounds bounds = boundsOf(extent);
  const glm::dvec2 half = glm::dvec2(bounds.high - bounds.low) / 2.0;
  return shapeOver({glm::dvec2(bounds.low) + half, std::max(half.x, half.y)}, exported_);
}

}  // namespace ballrig
