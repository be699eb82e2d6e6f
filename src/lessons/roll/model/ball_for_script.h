#pragma once

#include <vector>

#include "base/tasks/progress.h"
#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// The ball as a script sees it: on its path, and then along a drag, each move of which counts as one frame.
class BallForScript final : public script::ScriptScene {
 public:
  BallForScript(MovingBall ball, const Timing& timing) : ball_(std::move(ball)), timing_(timing) {}

  /// Adds a move after the move `before`, or if that is 0, after the frame at `timeS`. Returns its number.
  std::size_t addMove(std::size_t before, double timeS, const glm::dvec3& placeM, double radiusM);
  /// Makes the script see the drag that ends with `move`, or with 0, only the path.
  void follow(std::size_t move);
  [[nodiscard]] std::size_t frameOf(std::size_t move) const { return moves_.at(move - 1).frame; }

  [[nodiscard]] glm::dvec3 positionAt(double frame) const override { return at(frame).centre; }
  [[nodiscard]] double radiusAt(double frame) const override;
  [[nodiscard]] std::size_t revisionAt(double frame) const override;

 private:
  struct Move {
    std::size_t before;
    std::size_t frame;
    std::size_t depth;  ///< How many moves came before it.
    Sphere ball;
  };

  [[nodiscard]] bool isDragged(double frame) const;
  [[nodiscard]] Sphere onPath(double frame) const;
  [[nodiscard]] Sphere at(double frame) const;

  MovingBall ball_;
  Timing timing_;
  std::vector<Move> moves_;  ///< Move n is at n - 1. Drags branch, since smoothing redraws their ends.
  std::vector<std::size_t> followed_;
  mutable std::vector<std::optional<Sphere>> byFrame_;  ///< Resting a ball on hills is slow.
};

}  // namespace ballrig
