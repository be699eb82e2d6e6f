#include <algorithm>

#include "editor/drag/drag.h"

namespace ballrig {

namespace {

/// A line that strays by less than this from straight is one move, made by an unsteady hand.
constexpr double kWobbleRadii = 0.45 * kSpotSpacingRadii;
/// A ball this near the hint's next corner takes it: when it is passing, and when it is let go.
constexpr double kPassingCornerRadii = 0.3 * kSpotSpacingRadii;
constexpr double kLeftAtCornerRadii = 0.6 * kSpotSpacingRadii;

class StraightMoves final : public DragEffect {
 public:
  StraightMoves(Editor& editor, const Handle& handle, MoveBoard board)
      : editor_(editor),
        board_(std::move(board)),
        trailBefore_(editor.preview.trail()),
        made_(strokeOf(editor, handle.parameter, {})) {}

  void move(const glm::dvec3& value, double /*clockS*/, double smoothingRadius) override {
    // The ball cannot leave the board, so the camera has no cause to back away.
    editor_.cameraMotion = {};
    // The arrow keys give exact values, which need no help.
    const bool exact = smoothingRadius == 0;
    const glm::dvec3 placeRadii = keptOnBoard((value - board_.homeM) / board_.radiusM, exact ? 0 : 0.3);
    if (exact) {
      drawn_.clear();
      made_.addCorner(toM(placeRadii));
      editor_.preview.stroke() = made_;
      return;
    }
    drawn_.push_back(placeRadii);
    if (!board_.hint.empty() && glm::distance(placeRadii, board_.hint.front()) < kPassingCornerRadii) {
      turnAt(board_.hint.front(), drawn_.end() - 1);
    } else if (const auto corner = std::ranges::max_element(
                   drawn_, {}, [&](const glm::dvec3& point) { return strayRadii(point, placeRadii); });
               strayRadii(*corner, placeRadii) > kWobbleRadii) {
      turnAt(restingPlace(*corner), corner);
    }
    editor_.preview.stroke() = made_;
    editor_.preview.stroke().addCorner(toM(placeRadii));
  }

  void release() override {
    if (drawn_.empty()) return made_.points().size() == 1 ? cancel() : void();
    made_.addCorner(toM(restingPlace(drawn_.back())));
    editor_.preview.easeToStroke(made_);
  }

  void cancel() override { editor_.preview.setTrail(trailBefore_); }

 private:
  [[nodiscard]] glm::dvec3 toM(const glm::dvec3& placeRadii) const {
    return board_.homeM + board_.radiusM * placeRadii;
  }

  /// How far a point is from the line through the last corner and `tip`.
  [[nodiscard]] double strayRadii(const glm::dvec3& point, const glm::dvec3& tip) const {
    const glm::dvec3 corner = (made_.tip().position - board_.homeM) / board_.radiusM;
    return glm::length(glm::cross(point - corner, tip - corner)) /
           std::max(glm::distance(tip, corner), kWobbleRadii);
  }

  [[nodiscard]] glm::dvec3 restingPlace(const glm::dvec3& placeRadii) const {
    const auto gapRadii = [&](const glm::dvec3& other) { return glm::distance(other, placeRadii); };
    Route offered = hintTaken_;
    if (!board_.hint.empty()) offered.push_back(board_.hint.front());
    std::erase_if(offered, [&](const glm::dvec3& corner) { return gapRadii(corner) > kLeftAtCornerRadii; });
    return std::ranges::min(offered.empty() ? boardSpots() : offered, {}, gapRadii);
  }

  void turnAt(glm::dvec3 cornerRadii, Route::iterator drawnThere) {
    made_.addCorner(toM(cornerRadii));
    drawn_.erase(drawn_.begin(), drawnThere);
    if (board_.hint.empty() || cornerRadii != board_.hint.front()) return;
    hintTaken_ = {cornerRadii};
    board_.hint.erase(board_.hint.begin());
  }

  Editor& editor_;
  MoveBoard board_;
  std::optional<Trail> trailBefore_;
  Stroke made_;      ///< Up to the last corner.
  Route drawn_;      ///< Where the pointer has been since then.
  Route hintTaken_;  ///< The hint's corner that was taken last, if any.
};

}  // namespace

std::unique_ptr<DragEffect> straightMoves(Editor& editor, const Handle& handle, const MoveBoard& board) {
  return std::make_unique<StraightMoves>(editor, handle, board);
}

}  // namespace ballrig
