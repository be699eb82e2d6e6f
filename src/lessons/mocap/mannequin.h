#pragma once

#include "lessons/mocap/clip_alignment.h"
#include "scene/limbs.h"

namespace ballrig {

/// What is drawn for one joint, in its own converted frame.
struct BodyPart {
  std::vector<Limb> limbs;
  std::shared_ptr<const Mesh> mesh;  ///< None if it has no limb.
};

/// A solid body for any skeleton, joint by joint: the more that hangs from a bone, the thicker it is.
std::vector<BodyPart> mannequinFor(const ClipPlayer& player, const ClipAlignment& alignment);

}  // namespace ballrig
