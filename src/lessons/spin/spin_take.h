#pragma once

#include <array>
#include <memory>

#include "lessons/attitude.h"
#include "lessons/take.h"
#include "motion/rigid_body/naive_body_motion.h"

namespace ballrig {

/// One pane's body at one instant.
struct SpinPose {
  BodyState state;
  Attitude attitude;
};

/// The magnitudes that a full-length arrow stands for. They are constant over the whole scene.
struct SpinScales {
  double omegaRadPerS = 0;
  double momentum = 0;
  double torqueNM = 0;
};

class SpinTake final : public RigidTake, public std::enable_shared_from_this<SpinTake> {
 public:
  SpinTake(const Document& document, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] BodyState stateAt(double timeS, Side side) const {
    return side == Side::Left ? naive_.at(timeS) : truth_.at(timeS);
  }
  [[nodiscard]] SpinPose poseAt(double timeS, Side side) const;
  [[nodiscard]] const RigidBody& body() const { return truth_.body(); }
  [[nodiscard]] const SpinScales& scales() const { return scales_; }

 private:
  /// One value for each frame.
  struct Record {
    std::vector<Attitude> attitudes;
    std::vector<float> energiesJ;
    std::vector<float> momenta;
    std::vector<float> norms;
  };

  /// The angular momentum of `state` projected onto that of `truth`, so that a wrong direction shows too.
  [[nodiscard]] double momentumOf(const BodyState& state, const BodyState& truth) const;

  BodyMotion truth_;
  NaiveBodyMotion naive_;
  Record left_;
  Record right_;
  std::vector<float> errorsDeg_;
  SpinScales scales_;
};

constexpr Overlay kSpinArrowsOverlay{"spin_arrows", true};
constexpr Overlay kSpinAxesOverlay{"spin_axes", true};
constexpr Overlay kSpinTrailOverlay{"spin_trail", true};

/// The box's corners lie on this sphere.
inline const Sphere kSpinBounds{{0, 0, 1.5}, 1};

struct SpinInstant {
  double timeS;
  BodyState state;
  glm::dvec3 torqueNM;
};

/// The floor, and a box in the proportions that the body's moments of inertia imply.
std::vector<Node> spinNodes(const RigidBody& body, const BodyState& state, Side side);

Scene drawSpin(const SpinTake& take, const SpinInstant& instant, Side side, const View& view);

}  // namespace ballrig
