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
  std::vector<std::string> columns{};  ///< Column headings. Their count is the number of values in a row.
  bool defined = true;    ///< If false, `values` holds the last defined values, and must not be shown.
  bool constant = false;  ///< It is the same at every time of the scene, so the panes leave it out.
};

/// The height of the strips of words above and below an inset.
constexpr double kInsetStripPx = 22;

struct StagedPane {
  Projection projection;
  Scene scene;

  /// Where the scene's inset goes: under the pane's title, on a side and at a size at which it hides no ball.
  /// There must be an inset.
  [[nodiscard]] Projection insetProjection(double scale) const;
};

/// A ball's outline on the screen.
struct Disc {
  glm::dvec2 centre;
  double radiusPx;

  [[nodiscard]] bool overlaps(const Rect& rect) const {
    return glm::distance(glm::clamp(centre, rect.min, rect.max()), centre) < radiusPx;
  }
};

/// Leaves out balls that are out of view, or too faint to matter.
std::vector<Disc> ballDiscs(const StagedPane& pane);

/// An image that is shown flat on the screen.
struct StagedImage {
  Rect rect;
  std::shared_ptr<const Image> image;
};

/// The panes of one picture, ready for the renderer and the overlay.
struct Stage {
  Rect area{};
  double scale = 1;           ///< Of lines and text.
  double lineWidthScale = 1;  ///< An extra factor on line widths.
  Theme theme = Theme::Dark;
  std::vector<StagedPane> panes{};
  Readout difference{};
  bool showsDifference = !difference.constant;
  std::vector<MatrixTerm> formula{};
  Rect formulaArea{};                 ///< Under the panes, and not part of `area`.
  std::vector<StagedImage> images{};  ///< Clipped to `area`.
  bool exported = false;              ///< Set by removeEditorOnly().

  [[nodiscard]] bool sideBySide() const {
    return panes.size() > 1 && panes.back().projection.pane().min.x > area.min.x;
  }
};

/// Leaves only what belongs in an exported picture.
void removeEditorOnly(Stage& stage);

}  // namespace ballrig
