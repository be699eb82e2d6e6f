#pragma once

#include "lessons/mocap/clip_alignment.h"
#include "scene/limbs.h"

namespace ballrig {

/// The geometry of one joint, in the joint's frame after ClipAlignment::converted().
struct BodyPart {
  std::vector<Limb> limbs;
  std::shared_ptr<const Mesh> mesh;  ///< Null if `limbs` is empty.
};

/// Builds a body for any skeleton, one part per joint. The longer the chain below a bone, the thicker it is.
std::vector<BodyPart> mannequinFor(const ClipPlayer& player, const ClipAlignment& alignment);

}  // namespace ballrig
