#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "lessons/roll/model/rotation_source.h"

namespace ballrig {

/// The ball on its path, as a script sees it. Thread-safe.
class BallForScript final : public script::ScriptScene {
 public:
  BallForScript(MovingBall ball, const Timing& timing) : ball_(std::move(ball)), timing_(timing) {}

  [[nodiscard]] Sphere at(double frame) const;
  [[nodiscard]] Sphere restingAt(double timeS, const glm::dvec3& positionM, double radiusM) const;

  [[nodiscard]] glm::dvec3 positionAt(double frame) const override { return at(frame).centre; }
  [[nodiscard]] double radiusAt(double frame) const override;
  [[nodiscard]] std::size_t revisionAt(double /*frame*/) const override { return 0; }

 private:
  MovingBall ball_;
  Timing timing_;
  mutable std::mutex mutex_;
  mutable std::vector<std::optional<Sphere>> byFrame_;  ///< Resting a ball on hills is slow.
};

/// Runs a script along one drag, in which each move counts as a frame after `startFrame`. Not thread-safe.
class ScriptDrag final : private script::ScriptScene {
 public:
  ScriptDrag(const BallForScript& path, script::Interpreter interpreter, std::size_t startFrame)
      : path_(path), interpreter_(std::move(interpreter)), startFrame_(static_cast<double>(startFrame)) {}

  /// A number from 1 that no other move of this drag has.
  std::size_t newRevision() { return ++revisions_; }
  /// As Interpreter::rotationAt().
  glm::dquat rotationAfter(const ScriptMove& move);
  script::LineValues lineValuesAfter(const ScriptMove& move);

 private:
  struct Seen {
    std::size_t revision = 0;
    Sphere ball{};
  };

  /// Makes the script see the moves that end with `last`. Returns the frame of that one.
  double follow(const ScriptMove& last);
  /// How many of the moves have been made by `frame`; 0 or less on the path.
  [[nodiscard]] double movesBy(double frame) const;
  [[nodiscard]] Sphere at(double frame) const;

  [[nodiscard]] glm::dvec3 positionAt(double frame) const override { return at(frame).centre; }
  [[nodiscard]] double radiusAt(double frame) const override;
  [[nodiscard]] std::size_t revisionAt(double frame) const override;

  const BallForScript& path_;
  script::Interpreter interpreter_;
  double startFrame_;
  std::size_t revisions_ = 0;
  std::vector<Seen> followed_;
};

/// One move of a drag, kept alive by the poses that it led to. Moves branch, since smoothing redraws the end
/// of a drag.
struct ScriptMove {
  /// `previous` is null for a drag's first move.
  ScriptMove(std::shared_ptr<ScriptDrag> owner, std::shared_ptr<ScriptMove> previous, const Sphere& reached);
  ScriptMove(const ScriptMove&) = delete;
  ScriptMove& operator=(const ScriptMove&) = delete;
  ~ScriptMove();

  std::shared_ptr<ScriptDrag> drag;
  std::shared_ptr<ScriptMove> before;
  std::size_t depth;  ///< How many moves came before it.
  std::size_t revision;
  Sphere ball;
};

}  // namespace ballrig
