#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>
#include <string>

namespace ballrig {

constexpr double kPi = std::numbers::pi;
inline const glm::dvec3 kUp(0, 0, 1);
inline const glm::dquat kNoRotation(1, 0, 0, 0);

/// X, Y or Z for 0, 1 or 2.
inline glm::dvec3 unitAxis(int axis) {
  glm::dvec3 result(0);
  result[axis] = 1;
  return result;
}

/// "X", "Y" or "Z"; in lower case if `first` is 'x'.
inline std::string axisLetter(int axis, char first = 'X') {
  return {static_cast<char>(first + axis)};
}

/// Smoothstep, clamped to the range 0 to 1.
inline double easeInOut(double fraction) {
  return glm::smoothstep(0.0, 1.0, fraction);
}

}  // namespace ballrig
