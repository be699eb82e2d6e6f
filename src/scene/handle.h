#pragma once

#include <optional>
#include <string>
#include <variant>

#include "math/euler.h"
#include "math/ray.h"
#include "math/track.h"

namespace ballrig {

/// The value moves as the grabbed point does, on its level plane.
struct Slide {
  bool yReversed = false;  ///< The value's y runs against the world's.
  double step = 0;         ///< The value is kept to multiples of this, if it is not 0.
  bool flat = false;       ///< The handle is a disc, and not a ball.
};

/// A ring, as wide as the handle's bounds, that turns one angle of three about a diameter.
struct Hinge {
  int component;
  glm::dvec3 axis;
  glm::dvec3 spoke;  ///< A unit vector in the ring's plane, square to the axis.
};

/// A ball that turns freely under the cursor. The value is its Euler angles.
struct Trackball {
  EulerOrder order;
};

/// Something to drag: a track's key, a key's slope, a track's value at the playhead, or a point.
struct Handle {
  std::string parameter;
  std::optional<double> keyTimeS;
  Sphere bounds;  ///< However small this is on the screen, it can be grabbed from a few pixels away.
  std::optional<SlopeSide> slope{};
  std::variant<Slide, Hinge, Trackball> grip{};
  std::optional<glm::dvec3> value{};  ///< What the drag starts from, if not the key's or the track's own.
  std::string lights{};               ///< What View::lit becomes while the pointer is on it.
};

}  // namespace ballrig
