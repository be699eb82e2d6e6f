#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "math/euler.h"
#include "math/ray.h"
#include "math/table.h"
#include "math/track.h"
#include "scene/floor_map.h"

namespace ballrig {

/// The value moves as the grabbed point does, at its height over a floor.
struct PlaneConstraint {
  bool yReversed = false;  ///< The value's y runs against the world's.
  double step = 0;         ///< The value is kept to multiples of this, if it is not 0.
  bool flat = false;       ///< The handle is a disc, and not a ball.
  FloorMap floor{};
};

/// The value moves as the grabbed point does, across the line of sight or along one axis.
struct ScreenConstraint {
  std::optional<glm::dvec3> along{};  ///< A unit vector.
  double valuePerM = 1;
  double step = 0;      ///< As for PlaneConstraint.
  bool scalar = false;  ///< The value is one number, which goes by the distance along the axis.
};

/// A ring, as wide as the handle's bounds, that turns one angle of three.
struct RingConstraint {
  int component;
  glm::dvec3 axis;
  glm::dvec3 spoke;        ///< A unit vector in the ring's plane, square to the axis.
  bool roundAxis = false;  ///< The ring goes round the axis; if not, the axis is a diameter.
};

/// A ball that turns freely under the cursor. The value is its Euler angles.
struct TrackballConstraint {
  EulerOrder order;
};

/// How strongly each part, such as a vertex, has been touched: 0 to 1.
using Touches = std::map<std::size_t, double>;

/// A stroke over a body's parts, which picks them or paints them.
struct Brush {
  /// What is under a ray. Where that is nothing, the handle is not there.
  std::function<Touches(const Ray&)> touch;
  /// The parameter's table after a whole stroke, from that before it. If not set, the stroke picks.
  std::function<Table(const Table&, const Touches&)> paint{};
  double radiusM = 0;  ///< With none, one part is picked at a time.
};

enum class HandleRole {
  Plain,
  Setting,  ///< A track that has no keys is simply changed, as in the inspector.
  Chased,   ///< The clock runs while it is held, and what it does is recorded.
  Thrown,   ///< A place to start from. Its velocity when it is let go is for the key `velocityKey`.
};

/// Which part of which wall. One past the last is a wall that the drag draws.
struct WallPart {
  std::size_t index;
  bool from;
  bool to;

  /// For View::lit.
  [[nodiscard]] std::string name() const {
    return (from ? "from " : "") + std::to_string(index) + (to ? " to" : "");
  }
};

/// Something to drag: a track's key, a key's slope, a track's value at the playhead, a point, or a wall.
struct Handle {
  std::string parameter;
  std::optional<double> keyTimeS;
  Sphere bounds;  ///< However small this is on the screen, it can be grabbed from a few pixels away.
  std::optional<SlopeSide> slope{};
  std::variant<PlaneConstraint, ScreenConstraint, RingConstraint, TrackballConstraint, Brush> constraint{};
  std::optional<glm::dvec3> value{};  ///< What the drag starts from, if not the key's or the track's own.
  std::string highlight{};            ///< What View::lit becomes while the pointer is on it.
  HandleRole role = HandleRole::Plain;
  bool aboveFloor = false;  ///< The value's z is kept from going below 0.
  std::string velocityKey{};
  std::optional<WallPart> wall{};
};

}  // namespace ballrig
