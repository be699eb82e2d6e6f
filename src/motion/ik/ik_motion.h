#pragma once

#include <optional>
#include <span>
#include <vector>

#include "math/stroke.h"
#include "math/track.h"
#include "motion/ik/chain.h"
#include "motion/step_budget.h"

namespace ballrig {

/// How a chain is to be brought to its target.
struct IkMethod {
  Chain chain;
  bool analytic = false;
  bool follows = true;    ///< Each solution starts from the last one, and not from rest.
  bool planar = false;    ///< The target's z is ignored.
  bool stepwise = false;  ///< The timeline shows CCD's turns one by one.
  double damping = 0;
  bool flipped = false;
  std::optional<Track> poleM{};
};

/// The CCD step that the timeline shows at a given time.
struct CcdTurn {
  static constexpr double kEachS = 0.5;
  static constexpr std::size_t kMost = 240;

  CcdTurn(double timeS, std::size_t joints);

  std::size_t done;  ///< Turns before this one.
  std::size_t joint;
  std::size_t sweep;  ///< From 1.
  double fraction;
};

/// A chain that follows a keyed target. Its pose depends only on the time. Thread-safe.
class IkMotion {
 public:
  struct Goal {
    glm::dvec3 targetM;
    std::optional<glm::dvec3> poleM;

    bool operator==(const Goal&) const = default;
  };
  /// The goal at each point of one drag, and the pose there.
  using DragPoses = std::vector<std::pair<Goal, JointRotations>>;

  /// Throws InputError if the step budget runs out, and Cancelled if asked to stop.
  IkMotion(IkMethod method, Track targetM, double endS, StepBudget budget);

  [[nodiscard]] const IkMethod& method() const { return method_; }
  [[nodiscard]] glm::dvec3 inPlane(const glm::dvec3& pointM) const {
    return method_.planar ? glm::dvec3(pointM.x, pointM.y, 0) : pointM;
  }
  [[nodiscard]] JointRotations at(double timeS) const;
  /// The pose at `timeS`, with the pole moved to `poleM`.
  [[nodiscard]] JointRotations withPole(double timeS, const glm::dvec3& poleM) const;
  /// The pose after dragging the target through `points`, starting from the pose at `startS`.
  /// `known` is kept from call to call, so that only the points from the first changed one are solved.
  [[nodiscard]] JointRotations dragged(double startS, std::span<const TimedPoint> points, double timeS,
                                       DragPoses& known) const;

 private:
  [[nodiscard]] bool hasMemory() const { return method_.follows && !method_.stepwise; }
  [[nodiscard]] Goal goalAt(double timeS) const;
  [[nodiscard]] JointRotations fromRest(const Goal& goal, double timeS) const;
  int solve(JointRotations& bends, const Goal& goal) const;
  int advance(JointRotations& bends, const Goal& from, const Goal& to) const;

  IkMethod method_;
  Track targetM_;
  std::vector<JointRotations> checkpoints_;
};

}  // namespace ballrig
