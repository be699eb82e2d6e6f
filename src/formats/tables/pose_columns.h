#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/tables/track_columns.h"

namespace ballrig {

/// Which columns of a table hold a ball's pose. What the table lacks is empty.
struct PoseColumns {
  std::vector<TrackColumn> time;
  std::vector<TrackColumn> frame;
  std::vector<TrackColumn> place;  ///< x, y and perhaps z.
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

}  // namespace ballrig
