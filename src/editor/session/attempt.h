#pragma once

#include <set>

#include "course/goal.h"
#include "editor/session/editor.h"

namespace ballrig {

/// One learner's try at the Goal of the step on show. It judges by the Editor's state alone, so a finger, a
/// mouse and the keys all count.
class Attempt {
 public:
  Attempt(Editor& editor, Goal goal);

  /// Call once a frame. A goal that is nearly met when the learner lets go is then met exactly, so that the
  /// picture bears out the words that follow.
  void update(bool pointerDown, double elapsedS);
  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] bool met() const { return met_; }
  /// Empty unless the goal is about rolling a ball.
  [[nodiscard]] const std::optional<BallFromHome>& ball() const { return ball_; }
  /// The places still to be reached, in radii from home: a Roll's targets, or a Pose's hint.
  [[nodiscard]] const Route& ahead() const { return ahead_; }
  /// For a Scrub.
  [[nodiscard]] double wantedTimeS() const { return wantedTimeS_; }
  /// For a Switch: the pane to show next.
  [[nodiscard]] Panes wantedPane() const { return seen_.contains(Panes::Left) ? Panes::Right : Panes::Left; }

  // For a Pose.
  [[nodiscard]] std::size_t moves() const;
  /// After the first call, ahead() is a route that works from wherever the ball is. Each later one rolls the
  /// ball to its next corner, over the coming frames.
  void help();
  [[nodiscard]] bool rolling() const { return rollingToRadii_.has_value(); }

 private:
  bool judgeRoll(const BallFromHome& ball, bool held);
  bool judgeScrub();
  bool judgeLock();
  bool judgePose(const BallFromHome& ball, bool held, double elapsedS);
  void keepHintTrue(const RolledBall& ball);
  /// Eases to a trail of straight lines.
  void replaceTrail(const Route& points);

  Editor& editor_;
  Goal goal_;
  bool met_ = false;
  std::optional<BallFromHome> ball_;
  Route ahead_;
  double wantedTimeS_ = 0;
  std::set<Panes> seen_;
  bool hinted_ = false;
  std::optional<glm::dvec3> rollingToRadii_;
};

}  // namespace ballrig
