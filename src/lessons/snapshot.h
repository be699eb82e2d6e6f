#pragma once

#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "scene/stage.h"
#include "scene/track_path.h"
#include "scene/view.h"

namespace ballrig {

/// A lesson's state at one instant. Immutable.
class Snapshot {
 public:
  virtual ~Snapshot() = default;

  /// Draws one pane. The view must have a camera.
  [[nodiscard]] virtual Scene draw(Side side, const View& view, const Selection& selection) const = 0;
  /// The single number that measures the difference between the panes.
  [[nodiscard]] virtual Readout difference() const = 0;
  [[nodiscard]] virtual std::vector<Readout> numbers(Side side) const = 0;
  /// What the camera centres on when Follow is on.
  [[nodiscard]] virtual Sphere subject() const = 0;

  /// This Snapshot as one of the optional With... interfaces, or null if it does not implement `Part`.
  template <typename Part>
  [[nodiscard]] const Part* part() const {
    return dynamic_cast<const Part*>(this);
  }
};

struct WithWidgets {
  virtual ~WithWidgets() = default;
  /// What the inspector's group with this id shows under its controls.
  [[nodiscard]] virtual InspectorWidget widget(std::string_view group, const View& view) const = 0;
};

struct WithFormula {
  virtual ~WithFormula() = default;
  /// A product of matrices to write out under the panes.
  [[nodiscard]] virtual std::vector<MatrixTerm> formula(const View& view) const = 0;
};

/// Needed by a lesson that shows the rotation converter.
struct WithOrientation {
  virtual ~WithOrientation() = default;
  [[nodiscard]] virtual glm::dquat orientation() const = 0;
};

/// Lets the timeline plot a drag in progress, which is not part of the baked Take.
struct WithDragPlot {
  virtual ~WithDragPlot() = default;
  /// Seconds since the drag began, and the value of the Plot with this id. Empty if there is no such curve.
  [[nodiscard]] virtual std::span<const glm::dvec2> dragCurve(std::string_view plot) const = 0;
};

/// Gives the script editor the value of each line.
struct WithScriptValues {
  virtual ~WithScriptValues() = default;
  /// By line, from 1.
  [[nodiscard]] virtual std::map<std::size_t, std::string> scriptValues() const = 0;

  /// The value of View::highlighted that draws a line's value in the scene.
  static std::string highlightOf(std::size_t line) { return "line " + std::to_string(line); }
};

/// Lets the picture ease from a dragged pose to a baked one instead of jumping.
struct WithEasing {
  virtual ~WithEasing() = default;
  /// For display only: `fraction` 0 looks like `earlier`, and 1 like this Snapshot.
  [[nodiscard]] virtual std::shared_ptr<const Snapshot> easedFrom(const Snapshot& earlier,
                                                                  double fraction) const = 0;
};

}  // namespace ballrig
