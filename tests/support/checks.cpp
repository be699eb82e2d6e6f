#include "support/checks.h"

#include "base/error.h"

namespace ballrig {

testing::AssertionResult sameRotation(const glm::dquat& got, const glm::dquat& wanted, double toleranceDeg) {
  const glm::dquat unit = glm::normalize(wanted);
  const double chord = std::min(glm::length(got - unit), glm::length(got + unit));
  const double offDeg = glm::degrees(4 * std::asin(chord / 2));
  if (offDeg <= toleranceDeg) return testing::AssertionSuccess();
  return testing::AssertionFailure() << got.w << ", " << got.x << ", " << got.y << ", " << got.z << " is "
                                     << offDeg << " degrees off";
}

testing::AssertionResult near(const glm::dvec3& got, const glm::dvec3& wanted, double tolerance) {
  if (glm::distance(got, wanted) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << got.x << ", " << got.y << ", " << got.z << " is "
                                     << glm::distance(got, wanted) << " off";
}

std::string refusalOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

Track linearPath(std::initializer_list<glm::dvec2> points) {
  std::vector<Keyframe> keys;
  for (const glm::dvec2& point : points)
    keys.push_back({static_cast<double>(keys.size()), {point, 0}, Interpolation::Linear});
  return Track(keys);
}

glm::dquat Random::rotation() {
  return glm::normalize(glm::dquat{between(-1, 1), vector(1)});
}

Track Random::path(int keys, double reachM) {
  std::vector<Keyframe> list;
  for (int i = 0; i < keys; ++i) {
    Keyframe key{i == 0 ? 0 : list.back().timeS + between(0.3, 1.2), level(reachM)};
    if (between(0, 1) < 0.25) key.interpolation = Interpolation::Linear;
    if (between(0, 1) < 0.4) key.inPerS = level(reachM);
    if (between(0, 1) < 0.4) key.outPerS = level(reachM);
    list.push_back(key);
  }
  return Track(list);
}

}  // namespace ballrig
