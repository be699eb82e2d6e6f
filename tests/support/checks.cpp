#include "support/checks.h"

#include "base/error.h"

namespace ballrig {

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

Track randomPath(Random& random, int keys, double reachM) {
  std::vector<Keyframe> list;
  for (int i = 0; i < keys; ++i) {
    Keyframe key{i == 0 ? 0 : list.back().timeS + random.between(0.3, 1.2), random.level(reachM)};
    if (random.between(0, 1) < 0.25) key.interpolation = Interpolation::Linear;
    if (random.between(0, 1) < 0.4) key.inPerS = random.level(reachM);
    if (random.between(0, 1) < 0.4) key.outPerS = random.level(reachM);
    list.push_back(key);
  }
  return Track(list);
}

}  // namespace ballrig
