#pragma once

#include <optional>
#include <vector>

#include "lessons/roll/model/contact_sample.h"
#include "lessons/roll/model/roll_snapshot.h"
#include "scene/floor_decal.h"
#include "scene/floor_map.h"
#include "scene/scene.h"

namespace ballrig {

/// How a ball has touched the floor, up to one instant.
struct ContactHistory {
  ContactHistory(const RollTake& take, const RollInstant& instant, Side side);

  /// The baked route, then the drag, and last the instant itself.
  ContactSamples samples;
  /// The current pose with the latest non-zero motion, so that a ball at rest still shows how it last moved.
  /// Empty until the ball has moved.
  std::optional<ContactSample> latest;
};

/// The points of one ball that have touched the floor, newest first, as unit vectors in the ball's own frame.
/// Limited to about six revolutions, since more would cover the ball.
std::vector<glm::dvec3> contactTrace(const RollTake& take, const RollInstant& instant, Side side);

/// The contact, seen from under a glass floor. `yawRad` is the pane's camera's, in the floor's frame.
Inset contactInset(const ContactSample& sample, Side side, std::shared_ptr<const Image> texture,
                   double yawRad);

/// What a ball leaves on the floor along its samples, of which the oldest fade out. With `ink`, it is a print
/// of that texture. Without, it is skids as narrow as a tyre's and dark in proportion to the slip, so a ball
/// that has only rolled leaves nothing.
FloorDecal decalAlong(const ContactSamples& samples, Side side, const FloorMap& floor,
                      std::shared_ptr<const Image> ink = nullptr);

}  // namespace ballrig
