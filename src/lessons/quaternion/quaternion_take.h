#pragma once

#include "lessons/quaternion/quaternion_state.h"

namespace ballrig {

class QuaternionTake final : public RigidTake {
 public:
  QuaternionTake(const Document& document, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

 private:
  Topic topic_;
  std::array<std::vector<float>, 2> realParts_;  ///< By indexOf(Side).
  std::vector<float> apartDeg_;
};

constexpr Sphere kQuaternionObject{{0, 0, 2}, 1};

Scene drawQuaternion(const QuaternionState& state, Side side, const View& view);

/// The bars for w, x, y and z. Dragging one changes the rotation, and rescales the other three.
SliderBoard quaternionBoard(const QuaternionState& state, Side side);

/// For example, "(0.71, 0.71, 0, 0)".
Numeral quaternionText(const glm::dquat& q);

/// Both products of the two turns, term by term.
Listing productListing(const QuaternionState& state);

}  // namespace ballrig
