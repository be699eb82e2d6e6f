#pragma once

#include <array>

#include "base/memo.h"
#include "lessons/skin/arm_body.h"
#include "lessons/skin/skin_export.h"
#include "lessons/skin/skinned_limb.h"
#include "lessons/take.h"

namespace ballrig {

/// The mesh in one pose, under one binding.
struct Skin {
  std::vector<glm::dvec3> positionsM;
  SkinMeasures measures;
};

class SkinTake final : public RigidTake, public std::enable_shared_from_this<SkinTake> {
 public:
  SkinTake(const Document& document, const Progress& progress);

  [[nodiscard]] std::shared_ptr<const Snapshot> withDrag(double timeS, const DragInput& drag) const override;
  [[nodiscard]] std::vector<Node> nodesAt(double timeS, Side side) const override;
  [[nodiscard]] glm::dmat4 parentFromNode(std::size_t node, double timeS, Side side) const override;
  [[nodiscard]] std::vector<Plot> plots(const View& view) const override;
  [[nodiscard]] std::vector<Sphere> extent(const View& view) const override;
  [[nodiscard]] std::vector<double> row(double timeS) const override;

  [[nodiscard]] const SkinnedLimb& limb() const { return limb_; }
  [[nodiscard]] std::span<const Weights> weights() const { return weights_; }
  [[nodiscard]] Binding bindingOn(Side side) const;
  [[nodiscard]] Skin skinOf(const LimbAngles& angles, Binding binding) const;
  /// Cached, since its colours seldom change.
  [[nodiscard]] std::shared_ptr<const ArmBody> armBody(const Rgba& trunkColour,
                                                       const Rgba& handColour) const {
    return armBody_({trunkColour, handColour}, [&] { return ArmBody(trunkColour, handColour); });
  }

 private:
  Memo<std::pair<Rgba, Rgba>, ArmBody> armBody_;
  Memo<Side, SkinExport> exported_;
  /// Thickness, bulge and volume, in per cent.
  using Series = std::array<std::vector<float>, 3>;

  [[nodiscard]] LimbAngles anglesAt(double timeS, const DragInput& drag = {}) const;
  [[nodiscard]] std::shared_ptr<const SkinExport> exported(Side side) const;
  [[nodiscard]] Series seriesOf(Side side, const Progress& progress) const;

  const SkinnedLimb& limb_;
  std::vector<Weights> weights_;
  Series left_;
  Series right_;
};

constexpr Overlay kPoseRingsOverlay{"pose_rings", true, 'G'};
constexpr Overlay kBoneColoursOverlay{"bone_colours", true};
constexpr Overlay kSkeletonOverlay{"skeleton", true};
constexpr Overlay kThinnestOverlay{"thinnest", true};

}  // namespace ballrig
