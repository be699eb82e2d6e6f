#pragma once

#include <vector>

#include "scene/scene.h"
#include "scene/view.h"

namespace ballrig {

/// Numbers to show. Its texts are `readout.ID` and `readout.ID.help`.
struct Readout {
  std::string id;
  std::string unit;
  std::vector<double> values;  ///< Row by row.
  int decimals = 3;
  std::vector<std::string> columns{};  ///< Headings, which also say how many values make a row.
};

struct StagedPane {
  Projection projection;
  Scene scene;
};

/// The panes of one picture, ready for the renderer and the overlay.
struct Stage {
  Rect area{};
  double scale = 1;  ///< Of lines and text.
  std::vector<StagedPane> panes{};
  Readout difference{};
};

}  // namespace ballrig
