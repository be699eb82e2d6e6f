#pragma once

#include "lessons/roll/model/contact_sample.h"
#include "scene/scene.h"

namespace ballrig {

/// Whether the ball rolls or slips, and by how much.
PaneVerdict slipVerdict(const ContactSample& sample, Side side);

/// The contact, seen from under a glass floor. `yawRad` is the pane's camera's, in the floor's frame.
Inset contactInset(const ContactSample& sample, Side side, std::shared_ptr<const Image> texture,
                   double yawRad);

}  // namespace ballrig
