#pragma once

#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "base/error.h"
#include "document/document.h"
#include "math/stroke.h"
#include "scene/stage.h"
#include "scene/track_path.h"
#include "scene/view.h"

namespace ballrig {

/// A lesson's state at one instant. Immutable.
class Snapshot {
 public:
  virtual ~Snapshot() = default;

  /// The view has a camera.
  [[nodiscard]] virtual Scene draw(Side side, const View& view, const Selection& selection) const = 0;
  /// The one number for the difference between the panes.
  [[nodiscard]] virtual Readout difference() const = 0;
  [[nodiscard]] virtual std::vector<Readout> numbers(Side side) const = 0;
  /// What the inspector's group of that id shows under its controls.
  [[nodiscard]] virtual InspectorWidget widget(std::string_view /*group*/, const View& /*view*/) const {
    return {};
  }
  /// What the converter shows.
  [[nodiscard]] virtual glm::dquat orientation() const { return kNoRotation; }
  /// A product of matrices to write out under the panes.
  [[nodiscard]] virtual std::vector<MatrixTerm> formula(const View& /*view*/) const { return {}; }
  /// What Follow keeps in the middle.
  [[nodiscard]] virtual Sphere subject() const = 0;
  /// Part of the way here from `earlier`, for the eye only: `share` 0 looks like that, and 1 like this.
  /// Nothing, for a lesson that does not glide.
  [[nodiscard]] virtual std::shared_ptr<const Snapshot> easedFrom(const Snapshot& /*earlier*/,
                                                                  double /*share*/) const {
    return nullptr;
  }
};

/// A drag that carries the subject away from where it is at `startS`. The points' times count from there, as
/// far as the time that is asked for: so if that is `startS` itself, the clock stands still.
struct DragInput {
  std::span<const TimedPoint> points{};
  double startS = 0;
  std::string_view parameter{};  ///< The key whose value the points are.

  /// Where the drag has put a track, or else the track's own value.
  [[nodiscard]] glm::dvec3 valueOf(const Document& document, TrackKey key, double timeS) const {
    return key == parameter && !points.empty() ? points.back().position : document[key].valueAt(timeS);
  }
};

/// What is plotted under the timeline. Its text is `plot.ID`.
struct Plot {
  struct Series {
    std::span<const float> values;  ///< One for each frame, for as long as it is defined.
    Colour colour = palette::kWarning;
    Message label{};
  };

  std::string id;
  std::string unit;
  std::vector<Series> series;     ///< Not empty.
  std::optional<double> reach{};  ///< The scale goes no further from 0, whatever runs off it.
};

/// A named stretch of the timeline.
struct Phase {
  Range timeS;
  Message name;
};

/// The result of baking a Document. Immutable: time is an argument, so every order of asking gives the same.
class Take {
 public:
  explicit Take(const Document& document) : document_(document), timing_(document.timing()) {}
  virtual ~Take() = default;

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Timing& timing() const { return timing_; }

  /// Throws InputError where the user's formulas are undefined.
  [[nodiscard]] std::shared_ptr<const Snapshot> at(double timeS) const {
    return withDrag(timeS, {{}, timeS});
  }
  [[nodiscard]] virtual std::shared_ptr<const Snapshot> withDrag(double timeS,
                                                                 const DragInput& drag) const = 0;
  /// Only the solid things of a pane, the same ones at every time. None, if they are not rigid.
  [[nodiscard]] virtual std::vector<Node> nodesAt(double /*timeS*/, Side /*side*/) const { return {}; }
  /// Where one of them is in its parent.
  [[nodiscard]] virtual glm::dmat4 parentFromNode(std::size_t node, double timeS, Side side) const {
    return nodesAt(timeS, side).at(node).parentFromNode;
  }
  /// At least one; the user chooses among them.
  [[nodiscard]] virtual std::vector<Plot> plots(const View& view) const = 0;
  [[nodiscard]] virtual std::vector<Phase> phases() const { return {}; }
  /// Together these hold all that moves, and what the view adds to it.
  [[nodiscard]] virtual std::vector<Sphere> extent(const View& view) const = 0;
  /// The same in the floor's frame.
  [[nodiscard]] virtual std::vector<Sphere> extentOnFloor() const { return extent({}); }
  /// The id of the text that invites the first drag.
  [[nodiscard]] virtual std::string hintText() const {
    return "lesson." + document_.schema().lesson + ".hint";
  }
  /// The direction to look from, until the user chooses another.
  [[nodiscard]] virtual Camera firstCamera() const { return {}; }
  /// The id of the short name of a pane's method. With `.subject` after it, that of the thing it moves.
  [[nodiscard]] virtual std::string methodText(Side side) const;
  /// The CSV's columns after `frame` and `t`, and their values at a time.
  [[nodiscard]] virtual std::vector<std::string> columns() const = 0;
  [[nodiscard]] virtual std::vector<double> row(double timeS) const = 0;
  /// If there are any, the CSV has a line for each, and row() gives those lines one after another.
  [[nodiscard]] virtual std::vector<std::string> jointNames() const { return {}; }
  /// One cell of that row. Throws std::out_of_range if there is no such column.
  [[nodiscard]] double column(std::string_view name, double timeS) const;
  /// Faults that the bake worked round, such as a missing texture.
  [[nodiscard]] virtual std::span<const InputError> warnings() const { return {}; }
  /// Faults of its files that spoil nothing that it shows, such as a clip that is cut short.
  [[nodiscard]] virtual std::span<const InputError> remarks() const { return {}; }

 protected:
  /// One series for each pane, under its method's name.
  [[nodiscard]] Plot panesPlot(std::string id, std::string unit, std::span<const float> left,
                               std::span<const float> right) const;

 private:
  Document document_;
  Timing timing_;
};

/// A value for each frame, from at most `probes` of them and straight lines between.
std::vector<float> sampledSeries(const Timing& timing, std::size_t probes,
                                 const std::function<double(double timeS)>& valueAt,
                                 const std::stop_token& stop);

/// The view's camera, or one that frames the take if it has none. With Follow on, it is centred on `subject`.
Camera cameraFor(const View& view, const Take& take, const Sphere& subject);

/// The panes that the view asks for, laid out in `area`. The view has a camera; `squarePx` is as for
/// Projection.
Stage stageOf(const Snapshot& snapshot, const View& view, const Selection& selection, const Rect& area,
              double squarePx, double scale);

}  // namespace ballrig
