#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "base/error.h"
#include "base/tasks/progress.h"
#include "document/document.h"
#include "lessons/snapshot.h"
#include "math/stroke.h"

namespace ballrig {

class Take;

/// What a Take has worked out along one drag, so that each frame costs only the drag's new points. Whoever
/// owns the drag keeps it. It saves time, and never changes a result. Not thread-safe.
class DragState {
  friend struct DragInput;

  std::tuple<std::shared_ptr<const Take>, double, std::string> takeStartAndParameter_;
  std::shared_ptr<void> work_;
};

/// A drag in progress, which moves the subject from where it is at `startS`. The points' times are relative
/// to `startS` and clamped to the requested time, so requesting `startS` itself keeps the clock paused.
struct DragInput {
  std::span<const TimedPoint> points{};
  double startS = 0;
  std::string_view parameter{};  ///< The scene key being dragged; the points are its values.
  DragState* state = nullptr;    ///< If null, the whole drag is worked out anew.

  /// The drag's latest point if `key` is being dragged, or else the track's value at `timeS`.
  [[nodiscard]] glm::dvec3 valueOf(const Document& document, TrackKey key, double timeS) const {
    return key == parameter && !points.empty() ? points.back().position : document[key].valueAt(timeS);
  }

  /// The `Work` that `take` left in `state` for this drag, or else a new one made from `arguments`. A Take
  /// has one type of `Work`, which must check that the points it has seen are still the drag's.
  template <typename Work>
  [[nodiscard]] std::shared_ptr<Work> workSoFar(std::shared_ptr<const Take> take,
                                                const auto&... arguments) const {
    if (state == nullptr) return std::make_shared<Work>(arguments...);
    auto drag = std::tuple(std::move(take), startS, std::string(parameter));
    if (drag != state->takeStartAndParameter_) {
      state->work_ = std::make_shared<Work>(arguments...);
      state->takeStartAndParameter_ = std::move(drag);
    }
    return std::static_pointer_cast<Work>(state->work_);
  }
};

/// What is plotted under the timeline. Its text is `plot.ID`.
struct Plot {
  struct Series {
    std::span<const float> values;  ///< One per frame; ends early if the quantity becomes undefined.
    Colour colour = palette::kWarning;
    Message label{};
    double widthPx = 2;  ///< Wider for a curve that another lies on top of.
  };

  std::string id;
  std::string unit;
  std::vector<Series> series;     ///< Not empty.
  std::optional<double> reach{};  ///< If set, caps the vertical axis at about ±reach.
};

/// A named stretch of the timeline.
struct Phase {
  Range timeS;
  Message name;
};

/// The properties of a Take that do not depend on the time. The Take's constructor fills them in.
struct TakeInfo {
  std::vector<std::string> columns{};  ///< The CSV's columns after `frame` and `t`.
  /// If not empty, the CSV has a line per joint in each frame, and Take::row() concatenates those lines.
  std::vector<std::string> jointNames{};
  Camera firstCamera{};  ///< The direction to look from, until the user chooses another.
  std::vector<Phase> phases{};
  std::string hintText{};  ///< The id of the text that invites the first drag.
  /// By indexOf(Side): the text id of a pane's method. Adding `.subject` gives the id of the moving object.
  std::array<std::string, 2> methodTexts{};
  bool isRecorded = false;  ///< It shows more than its Document holds, so no bake can make it again.
  std::vector<InputError> warnings{};  ///< Faults that change the picture, such as a missing texture.
  std::vector<InputError> remarks{};   ///< Faults that leave the picture as it is, such as a truncated clip.
};

/// The result of baking a Document. Immutable: time is an argument, so playing, scrubbing and exporting
/// agree.
class Take {
 public:
  explicit Take(const Document& document);
  virtual ~Take() = default;

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Timing& timing() const { return timing_; }
  [[nodiscard]] const TakeInfo& info() const { return info_; }

  /// at() and withDrag() throw InputError where the user's expressions are undefined.
  [[nodiscard]] std::shared_ptr<const Snapshot> at(double timeS) const {
    return withDrag(timeS, {{}, timeS});
  }
  [[nodiscard]] virtual std::shared_ptr<const Snapshot> withDrag(double timeS,
                                                                 const DragInput& drag) const = 0;

  /// At least one; the user chooses among them.
  [[nodiscard]] virtual std::vector<Plot> plots(const View& view) const = 0;
  /// Bounding spheres of all that moves and of the view's overlays, for framing the camera.
  [[nodiscard]] virtual std::vector<Sphere> extent(const View& view) const = 0;

  /// The values of TakeInfo::columns.
  [[nodiscard]] virtual std::vector<double> row(double timeS) const = 0;
  /// One cell of row(). Throws std::out_of_range if there is no such column.
  [[nodiscard]] double column(std::string_view name, double timeS) const;

 protected:
  TakeInfo& mutableInfo() { return info_; }
  /// One series for each pane, under its method's name.
  [[nodiscard]] Plot panesPlot(std::string id, std::string unit, std::span<const float> left,
                               std::span<const float> right) const;

 private:
  Document document_;
  Timing timing_;
  TakeInfo info_;
};

/// A Take that can be exported as a .glb: rigidly moving nodes, with any skins and morph targets on them.
class RigidTake : public Take {
 public:
  using Take::Take;

  /// Returns the same nodes in the same order at every time.
  [[nodiscard]] virtual std::vector<Node> nodesAt(double timeS, Side side) const = 0;
  /// Worth overriding if one node costs much less than all of them.
  [[nodiscard]] virtual glm::dmat4 parentFromNode(std::size_t node, double timeS, Side side) const {
    return nodesAt(timeS, side).at(node).parentFromNode;
  }
  /// The extent in the floor's frame, which sizes the exported floor.
  [[nodiscard]] virtual std::vector<Sphere> extentOnFloor() const { return extent({}); }
};

/// A value for each frame, interpolated linearly between about `probes` evaluations of `valueAt`.
std::vector<float> sampledSeries(const Timing& timing, std::size_t probes,
                                 const std::function<double(double timeS)>& valueAt,
                                 const Progress& progress);

/// The view's camera, or one that frames the take if it has none. With Follow on, it is centred on `subject`.
Camera cameraFor(const View& view, const Take& take, const Sphere& subject);

/// The panes that the view asks for, laid out in `area`. The view has a camera; `squarePx` is as for
/// Projection.
Stage stageOf(const Snapshot& snapshot, const View& view, const Selection& selection, const Rect& area,
              PaneFit fit, double scale);

}  // namespace ballrig
