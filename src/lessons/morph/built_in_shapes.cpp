#include "lessons/morph/built_in_shapes.h"

#include <algorithm>
#include <array>

#include "lessons/built_in.h"
#include "math/points.h"
#include "math/track.h"

namespace ballrig {

namespace {

/// A built-in morph target. `move` takes a point of a shape that fits the unit sphere.
struct ShapeRecipe {
  std::string_view name;
  glm::dvec3 (*move)(const glm::dvec3&);
};

glm::dvec3 turned(const glm::dvec3& point) {
  return {point.y, -point.x, point.z};
}

glm::dvec3 rolled(const glm::dvec3& point) {
  return glm::angleAxis(glm::radians(170.0), unitAxis(0)) * point;
}

glm::dvec3 puffed(const glm::dvec3& point) {
  const double swell = std::exp(-4 * std::pow(point.x - 0.25, 2));
  return point * glm::dvec3(1, 1 + 1.1 * swell, 1 + 0.3 * swell);
}

/// Arched, and pointed upwards.
glm::dvec3 leaping(const glm::dvec3& point) {
  constexpr double kArchM = 1.1;
  const glm::dvec3 arched =
      glm::angleAxis(point.x / kArchM, unitAxis(1)) * glm::dvec3(0, point.y, kArchM + point.z) -
      (kArchM - 0.15) * kUp;
  return glm::angleAxis(glm::radians(-70.0), unitAxis(1)) * arched;
}

constexpr std::array kShapeRecipes{ShapeRecipe{"turned", turned}, ShapeRecipe{"rolled", rolled},
                                   ShapeRecipe{"puffed", puffed}, ShapeRecipe{"leaping", leaping}};

Rgba fishPaint(std::uint32_t ring, double height) {
  if (ring < 8 || (ring < 25 && ring > 13 && height > 0.99)) return rgba(0x3D7FC4);
  if (ring / 2 == 7 || ring / 2 == 11 || height < -0.8) return rgba(0xF7F3EA);
  return rgba(0xF08A36);
}

}  // namespace

BaseShape fish() {
  constexpr std::uint32_t kRings = 36;
  constexpr std::uint32_t kSides = 24;
  // Keyed by ring index, from the tail: half width, half height, and the dorsal fin's height.
  const Track profile({{0, {0.015, 0.42, 0}, Interpolation::Linear},
                       {7, {0.05, 0.09, 0}},
                       {13, {0.15, 0.27, 0}},
                       {16, {0.2, 0.36, 0.24}},
                       {22, {0.25, 0.43, 0.13}},
                       {26, {0.24, 0.41, 0}},
                       {31, {0.17, 0.28, 0}},
                       {34, {0.085, 0.125, 0}, Interpolation::Linear},
                       {35, {0.035, 0.05, 0}}});
  BaseShape shape{{}, Topology(tubeFaces(kRings, kSides), kRings * kSides + 2), {}};
  for (std::uint32_t ring = 0; ring < kRings; ++ring) {
    const glm::dvec3 half = profile.valueAt(ring);
    for (std::uint32_t side = 0; side < kSides; ++side) {
      const glm::dvec2 way(std::cos(2 * kPi * side / kSides), std::sin(2 * kPi * side / kSides));
      const double fork = ring < 7 ? 0.16 * (1 - std::abs(way.y)) * (1 - ring / 7.0) : 0;
      const double fin = side == kSides / 4 ? half.z : 0;
      if (ring == 30 && (side == 1 || side == kSides / 2 - 1)) shape.eyes.push_back(ring * kSides + side);
      shape.positions.emplace_back(2.0 * ring / (kRings - 1) - 1 + fork, half.x * way.x,
                                   half.y * way.y + fin);
      shape.colours.push_back(fishPaint(ring, way.y));
    }
  }
  shape.positions.insert(shape.positions.end(), {{-0.85, 0, 0}, {1.015, 0, 0}});
  shape.colours.insert(shape.colours.end(), {shape.colours.front(), rgba(0xB5382F)});
  return shape;
}

Sphere sphereRound(std::span<const glm::dvec3> points) {
  Sphere sphere{centroidOf(points), 1e-9};
  for (const glm::dvec3& point : points)
    sphere.radiusM = std::max(sphere.radiusM, glm::distance(point, sphere.centre));
  return sphere;
}

std::vector<std::pair<std::string, std::string>> madeTargetNames() {
  return builtInNames(kShapeRecipes);
}

std::vector<glm::dvec3> builtInTarget(std::string_view sceneName, std::span<const glm::dvec3> base) {
  const ShapeRecipe& recipe = builtInRecipe(kShapeRecipes, sceneName);
  const Sphere bounds = sphereRound(base);
  std::vector<glm::dvec3> target(base.size());
  std::ranges::transform(base, target.begin(), [&](const glm::dvec3& point) {
    return bounds.centre + bounds.radiusM * recipe.move((point - bounds.centre) / bounds.radiusM);
  });
  return target;
}

}  // namespace ballrig
