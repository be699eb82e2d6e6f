#pragma once

#include <memory>
#include <vector>

#include "base/tasks/progress.h"
#include "lessons/assets.h"
#include "lessons/take.h"
#include "motion/pivot_steps.h"

namespace ballrig {

/// Points and matrices are in the plane's own x and y, whichever way y points on the screen.
class PivotTake final : public RigidTake, public std::enable_shared_from_this<PivotTake> {
 public:
  PivotTake(const Document& document, Assets& assets, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] const PivotTurn& turn() const { return turn_; }
  [[nodiscard]] const glm::dvec2& centre() const { return centre_; }
  [[nodiscard]] bool yDown() const { return yDown_; }
  /// How many of the three steps are done, from 0 to 3. Each has a third of the timeline.
  [[nodiscard]] double progressAt(double timeS) const;
  /// The fraction of the angle that both images have rotated by at `progress`.
  [[nodiscard]] double turnedFraction(double progress) const;
  [[nodiscard]] glm::dmat3 matrixAfter(double progress, Side side) const;
  [[nodiscard]] glm::dvec2 centreAfter(double progress, Side side) const {
    return transformed(matrixAfter(progress, side), centre_);
  }
  /// How far the image point that started on the pivot has moved from it.
  [[nodiscard]] double driftM(double progress, Side side) const;
  [[nodiscard]] glm::dvec3 inWorld(const glm::dvec2& point) const {
    return {point.x, yDown_ ? -point.y : point.y, 0};
  }
  /// The image, moved by a matrix, as the floor's child.
  [[nodiscard]] Node imageNode(std::string name, const glm::dmat3& matrix, float opacity) const;

 private:
  glm::dvec2 centre_;
  PivotTurn turn_;
  bool yDown_;
  std::shared_ptr<const Image> image_;
  std::vector<float> leftDriftsM_;
  std::vector<float> rightDriftsM_;
};

constexpr Overlay kFirstPlaceOverlay{"first_place", true};
constexpr Overlay kPivotPathOverlay{"way", true};

Scene drawPivot(const PivotTake& take, double timeS, Side side, const View& view);

}  // namespace ballrig
