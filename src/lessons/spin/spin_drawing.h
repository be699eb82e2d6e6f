#pragma once

#include "lessons/spin/spin_take.h"

namespace ballrig {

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
