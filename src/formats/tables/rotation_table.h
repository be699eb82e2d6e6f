#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/tables/track_columns.h"
#include "motion/rigs/rig.h"

namespace ballrig {

/// Which columns of a table hold a ball's pose. What the table lacks is empty.
struct PoseColumns {
  std::vector<TrackColumn> time;
  std::vector<TrackColumn> frame;
  std::vector<TrackColumn> position;  ///< x, y and perhaps z.
  std::vector<TrackColumn> radius;
  /// Each ball's name, and its quaternion (w, x, y, z) or its three angles.
  std::vector<std::pair<std::string, std::vector<TrackColumn>>> rotations{};
  /// The first ball's angles, if it has a quaternion too.
  std::vector<TrackColumn> spareAngles{};
  std::vector<TrackColumn> object{};  ///< The column that names each row's object, if any.
  std::vector<TrackColumn> scale{};
  bool namedAsInMaya = false;  ///< The names are Maya's or Houdini's, which suggests Y up.
};

/// Reads `rows` up to and including the header. Every angle's unit is known, and so is every length's unless
/// they all share one. Throws InputError.
PoseColumns readPoseColumns(RowReader& rows, bool blankSeparated);

/// Reads a table of a ball's position and rotation: a quaternion (`qw`...), or else XYZ Euler angles
/// (`rx`..., `rot_x`...), in degrees unless the header or a row of units says radians. A table that `bake`
/// wrote gives QuaternionBall and EulerBall. The radius is the column `radius`, or else `radiusM`, or else
/// the height. Z is up, unless the ball rests on the plane y = 0 and not on z = 0. Throws InputError.
Rig parseRotationTable(std::string_view bytes, std::optional<double> radiusM);

}  // namespace ballrig
