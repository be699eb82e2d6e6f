#pragma once

#include "homework/rig_scenery.h"
#include "lessons/attitude.h"
#include "lessons/roll/model/slip_tally.h"
#include "lessons/source.h"

namespace ballrig {

/// An exported rig in its own scene: its ball on the left, and on the right that ball rolled truly along the
/// same path. Its Document is the same motion laid flat, so an edit or a saved copy is an ordinary roll
/// scene.
class RecordedTake final : public RigidTake, public std::enable_shared_from_this<RecordedTake> {
 public:
  /// Both balls at one time.
  struct Instant {
    double timeS;
    std::size_t step;  ///< The one in progress, or just ended.
    Pose worldFromFloor;
    glm::dvec3 centreM;
    std::array<glm::dmat3, 2> axesM;    ///< By indexOf(Side).
    std::array<Attitude, 2> attitudes;  ///< From the first pose.
  };

  RecordedTake(FoundBall ball, Assets& assets, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& /*view*/) const override { return path_; }
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] Instant instantAt(double timeS) const;
  [[nodiscard]] const FoundBall& ball() const { return ball_; }
  [[nodiscard]] const MeasuredRoll& measured() const { return measured_; }
  /// Leaves out the time in the air, as the mark does.
  [[nodiscard]] const SlipHistory& slip() const { return slip_; }

 private:
  [[nodiscard]] double slipMPerS(std::size_t step) const;
  /// From the side at the worst moment, so that the skid marks show.
  [[nodiscard]] Camera sideCamera() const;

  FoundBall ball_;
  MeasuredRoll measured_;
  SlipHistory slip_{true};
  glm::dquat worldFromRig_;  ///< Stands a scene upright that was exported on its side.
  std::vector<Sphere> path_;
  std::optional<RigScenery> scenery_;
  std::shared_ptr<const Image> checker_;
  std::vector<glm::dquat> trueRolls_;               ///< For each sample, in the floor's frame.
  std::vector<std::array<Attitude, 2>> attitudes_;  ///< For each frame.
  std::vector<float> errorsDeg_;
  std::vector<float> slipsMPerS_;
};

/// Draws one pane of a RecordedTake.
Scene drawRecorded(const RecordedTake& take, const RecordedTake::Instant& instant, Side side,
                   const View& view);

/// A RecordedTake, with a camera that follows the ball closely.
Source sourceOfBall(Origin origin, const FoundBall& ball, Assets& assets, const Progress& progress);

}  // namespace ballrig
