#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.h"
#include "math/euler.h"

namespace ballrig {

/// One column of a clip's frames, and the axis that it acts on.
struct Channel {
  int axis;
  std::size_t column;
};

/// Lengths are in the file's own unit, and all is in its own axes.
struct Joint {
  std::string name;
  std::optional<std::size_t> parent{};  ///< An earlier joint.
  glm::dvec3 offset{0};                 ///< In the parent's frame.
  std::vector<Channel> turns{};         ///< At most three, in degrees, as they multiply from left to right.
  std::vector<Channel> shifts{};
  glm::dquat axes = kNoRotation;   ///< Of the turns, in the parent's frame.
  std::vector<glm::dvec3> ends{};  ///< Of its bones that lead to no joint, in its own frame.
  glm::dvec3 reported{0};          ///< The point that stands for it, in its own frame.

  /// With any axes that it lacks innermost. None if it turns twice about one axis.
  [[nodiscard]] std::optional<EulerOrder> order() const;
};

/// A skeleton and its motion, as a file has them.
struct Clip {
  std::vector<Joint> joints{};
  std::size_t width = 0;  ///< Numbers in a frame.
  std::size_t frames = 0;
  std::vector<double> values{};
  double frameS = 0;
  bool shiftsAdd = false;  ///< A shift is added to the offset, and does not replace it.
  std::vector<InputError> remarks{};

  [[nodiscard]] std::span<const double> frame(std::size_t index) const {
    return std::span(values).subspan(index * width, width);
  }
  [[nodiscard]] double durationS() const { return static_cast<double>(frames - 1) * frameS; }
};

}  // namespace ballrig
