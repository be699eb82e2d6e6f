#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "math/ray.h"
#include "math/table.h"
#include "math/track.h"
#include "roll/euler.h"
#include "scene/floor_map.h"

namespace ballrig {

/// The value follows the grabbed point, which moves at a constant height above a floor.
struct PlaneConstraint {
  bool yReversed = false;  ///< The value's y is the negative of the world's.
  double step = 0;         ///< The value snaps to multiples of this; 0 for no snapping.
  bool flat = false;       ///< The handle is a disc, and not a ball.
  FloorMap floor{};
};

/// The value follows the grabbed point, which moves parallel to the screen or along one axis.
struct ScreenConstraint {
  std::optional<glm::dvec3> along{};  ///< A unit vector.
  double valuePerM = 1;
  double step = 0;      ///< The value snaps to multiples of this; 0 for no snapping.
  bool scalar = false;  ///< The value is one number, driven by the distance along the axis.
};

/// A ring, with the radius of the handle's bounds, that changes one of three angles.
struct RingConstraint {
  int component;
  glm::dvec3 axis;
  glm::dvec3 spoke;        ///< A unit vector in the ring's plane, perpendicular to the axis.
  bool roundAxis = false;  ///< The ring goes round the axis; if not, the axis is a diameter.
};

/// A ball that turns freely under the cursor. The value is its Euler angles.
struct TrackballConstraint {
  EulerOrder order;
};

/// The brush strength, 0 to 1, on each touched part, such as a vertex.
using BrushWeights = std::map<std::size_t, double>;

/// Selects or paints the parts of a body that a stroke passes over.
struct Brush {
  /// The parts under a ray. If there are none, the pointer misses the handle.
  std::function<BrushWeights(const Ray&)> touch;
  /// Maps the parameter's table before the stroke to the table after it. If not set, the stroke selects.
  std::function<Table(const Table&, const BrushWeights&)> paint{};
  double radiusM = 0;  ///< If 0, one part is selected at a time.
};

enum class HandleRole {
  Plain,
  Setting,  ///< A track with no keys is changed as a constant, as in the inspector.
  Chased,   ///< Time runs during the drag, and the motion is recorded.
  Thrown,   ///< A start position. The velocity at release goes to the parameter `velocityKey`.
};

/// One row of a table.
struct RowRef {
  std::string parameter;
  std::size_t index;

  /// The value of View::highlighted while the row is hovered or selected.
  [[nodiscard]] std::string highlight() const { return parameter + ' ' + std::to_string(index); }
};

/// Makes a handle part of a table's row: a press selects the row, and a drag edits the table.
struct RowDrag {
  std::size_t index;
  /// The table once the handle has gone from `start` to `value`, given the table at the press.
  std::function<Table(const Table& before, const glm::dvec3& start, const glm::dvec3& value)> edit;
};

/// The points within `radiusM` of a line.
struct Tube {
  std::vector<glm::dvec3> points;
  double radiusM = 0;
};

/// Something to drag: a track's key, a key's slope, a track's value at the playhead, a point, or a row.
struct Handle {
  std::string parameter;
  std::optional<double> keyTimeS{};
  Sphere bounds;  ///< Can be grabbed from a few pixels away, however small it is on the screen.
  std::optional<SlopeSide> slope{};
  std::variant<PlaneConstraint, ScreenConstraint, RingConstraint, TrackballConstraint, Brush> constraint{};
  std::optional<glm::dvec3> value{};  ///< The drag's start value, if not the key's or the track's.
  std::string highlight{};            ///< The value of View::highlighted while the handle is hovered.
  HandleRole role = HandleRole::Plain;
  bool aboveFloor = false;  ///< Clamps the value's z to 0 or more.
  std::string velocityKey{};
  std::optional<RowDrag> row{};
  Tube body{};  ///< Can be grabbed too, where no other handle is.
  /// If set, the drag moves `value`, which is in the handle's own terms, and this gives the parameter's value
  /// for it.
  std::function<glm::dvec3(const glm::dvec3&)> toParameter{};
};

}  // namespace ballrig
